"""Finds and reads a rule file and all that it extends. Merging them is left to `inherit`."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..diagnostics.findings import Report, refuse
from ..diagnostics.source import Source, Span, decode, source_of
from ..diagnostics.wording import did_you_mean, listing, quote, quote_path, remedy
from .nodes import Mapping, Scalar
from .yaml_reader import TOO_MANY_VALUES, Reader

SUFFIXES = (".yaml", ".yml")
_KEPT = 256


@dataclass(eq=False)
class RuleFile:
    source: Source
    root: Mapping
    broken: set[Scalar]
    parents: list["RuleFile"] = field(default_factory=list)
    ancestors: set[Source] = field(default_factory=set)

    def extend(self, parent: "RuleFile") -> None:
        self.parents.append(parent)
        self.ancestors |= parent.ancestors | {parent.source}

    def knows(self, source: Source) -> bool:
        """Whether it is this file, or one that this file builds on."""
        return source is self.source or source in self.ancestors

    @property
    def base(self) -> Span:
        """Where the file says what it extends: the place of a fault that no single line of it causes."""
        return self.root.values.get("extends", self.root).span


@cache
def games_folder() -> Path:
    """A wheel holds the games inside the public package; a checkout holds them at its top."""
    checkout = Path(__file__).resolve().parents[3]
    if (checkout / "dsl" / "cardrules_dsl").is_dir():
        return checkout / "games"
    package = find_spec("cardrules")
    assert package and package.origin
    return Path(package.origin).parent / "games"


def bundled_games() -> list[str]:
    return sorted(path.stem for path in games_folder().glob("*.yaml"))


def bundled_names() -> list[str]:
    return [*_bundled_files()]


def bundled_decks() -> list[str]:
    return [name for name in _bundled_files() if name.startswith("decks/")]


@cache
def _bundled_files() -> dict[str, Path]:
    folder = games_folder()
    paths = sorted(path for pattern in ("*", "decks/*", "families/*") for path in folder.glob(f"{pattern}.yaml"))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def bundled_name(source: Source) -> str | None:
    """Return the name that `extends` knows a file by, if it is one of this release's own."""
    name = next((name for name, path in _bundled_files().items() if str(path) == source.name), None)
    return name if name and source.bundled and source.text == bundled_source(name).text else None


def bundled_source(name: str) -> Source:
    path = _bundled_files()[name]
    return _bundled_source(path, path.read_bytes())


def words_of(file: RuleFile, language: str) -> Mapping:
    """A bundled file keeps its words in a file of their own, so that they neither crowd its rules nor slow `load`."""
    name = bundled_name(file.source) if file.source.bundled else None
    return bundled_words(name, language) if name else file.root.mapping("words").mapping(language)


def bundled_words(name: str, language: str) -> Mapping:
    path = games_folder() / "words" / language / f"{name}.yaml"
    if not path.is_file():
        return Mapping(Span(Source(str(path), "", bundled=True), 0, 0))
    return _read_bundled(_bundled_source(path, path.read_bytes()))[0]


def is_path(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


class Packed(NamedTuple):
    """One file of a bundle. `parents` are the places in the bundle of what it extends."""

    name: str
    text: str
    bundled: bool
    parents: tuple[int, ...]


# A game's files as plain data, which can travel to another process or into a save.
Bundle = tuple[Packed, ...]
# What an editor holds in place of files, by their real paths.
Unsaved = dict[str, str]


def bundle_of(files: list[RuleFile]) -> Bundle:
    return tuple(
        Packed(file.source.name, file.source.text, file.source.bundled, tuple(map(files.index, file.parents)))
        for file in files
    )


def read_files(name: str | Source | Bundle, report: Report, unsaved: Unsaved | None = None) -> list[RuleFile]:
    """Return the file and its bases, each once, every base before what extends it."""
    chain = _Chain(report, unsaved or {})
    if isinstance(name, Source):
        chain.add(name, None)
    elif isinstance(name, str):
        chain.open(name, Path(), None)
    else:
        chain.unpack(name)
    return chain.files


class _Chain:
    def __init__(self, report: Report, unsaved: Unsaved) -> None:
        self.report, self.unsaved = report, unsaved
        self.files: list[RuleFile] = []
        self.done: dict[str, RuleFile] = {}
        self.pending: dict[str, str] = {}
        self.size = self.values = 0
        self.start: Span | None = None

    def open(self, name: str, folder: Path, asked: Span | None) -> RuleFile:
        path = folder / name if is_path(name) else _bundled_path(name, folder, asked)
        identity = os.path.realpath(path) if "\0" not in name else name
        if identity in self.done:
            return self.done[identity]
        if identity in self.pending:
            note = " extends ".join([*self.pending.values(), name])
            refuse("cycle", f"{quote(name)} extends itself", asked, note=note)
        if len(self.pending) > limits.EXTENDS_DEPTH:
            refuse("limit", f"`extends` goes more than {limits.EXTENDS_DEPTH} files deep", asked)
        if len(self.done) + len(self.pending) >= limits.FILES:
            refuse("limit", f"the game is made of more than {limits.FILES} files", asked)
        data = self.counted(self.bytes_of(path, identity, asked, is_path(name)), path, asked)
        self.pending[identity] = name
        source = source_of(str(path), data) if is_path(name) else _bundled_source(path, data)
        self.done[identity] = self.add(source, path.parent, asked)
        del self.pending[identity]
        return self.done[identity]

    def bytes_of(self, path: Path, identity: str, asked: Span | None, is_own: bool) -> bytes:
        code = "unknown-file"
        if is_own and identity in self.unsaved:
            return self.unsaved[identity].encode(errors="replace")
        try:
            # A link must not lead `extends` to a device, a pipe or somebody's private file.
            if path.exists() and not (path.is_file() and (asked is None or is_path(identity))):
                refuse(code, f"{quote_path(path)} is not a rule file", asked)
            with path.open("rb") as file:
                return file.read(limits.FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            reason = (getattr(error, "strerror", None) or "not a path").lower()
            name = path.stem.lower()
            is_bundled = name in _bundled_files()
            help = remedy(f"for the bundled game, write `{name}` without `{path.suffix}`", name)
            refuse(code, f"cannot read {quote_path(path)}: {reason}", asked, help=help if is_bundled else None)

    def counted(self, data: bytes, path: Path, asked: Span | None) -> bytes:
        self.size += len(data)
        if self.size > limits.FILE_BYTES:
            message = f"with what it extends, a rule file may not be larger than {limits.FILE_BYTES // 1024} KB"
            refuse("limit", message, self.own_place(asked) or Span(Source(str(path), ""), 0, 0))
        return data

    def unpack(self, bundle: Bundle) -> None:
        if not 0 < len(bundle) <= limits.FILES:
            refuse("limit", f"a game is made of 1 to {limits.FILES} files")
        for name, text, bundled, parents in bundle:
            file = self.read(Source(name, text, bundled))
            if len(parents) != len(file.root.several("extends")) or not set(parents) <= set(range(len(self.files))):
                refuse("unknown-file", "what these rules extend is missing", file.base)
            for parent in parents:
                file.extend(self.files[parent])
            self.files.append(file)

    def read(self, source: Source) -> RuleFile:
        # Importing jsonschema takes a third of the time that a bundled game takes to load.
        from .shape import check_shape

        reader = Reader(source, self.report, self.values)
        root, self.values = reader.read(), reader.count
        try:
            return RuleFile(source, root, check_shape(root, self.report))
        except RecursionError:
            refuse("limit", "the file is nested too many levels deep", root.span)

    def read_bundled(self, source: Source, asked: Span | None) -> RuleFile:
        root, count = _read_bundled(source)
        self.values += count
        if self.values > limits.YAML_VALUES:
            refuse("limit", TOO_MANY_VALUES, self.own_place(asked))
        return RuleFile(source, root, set())

    def own_place(self, asked: Span | None) -> Span | None:
        return asked if asked and not asked.source.bundled else self.start

    def add(self, source: Source, folder: Path | None, asked: Span | None = None) -> RuleFile:
        if asked and not source.bundled and not looks_like_rules(source.text):
            # Diagnostics quote their file, and this may be somebody's private YAML.
            help = "a rule file has an `extends` or a `language` line"
            refuse("unknown-file", f"{quote(source.name)} is not a rule file", asked, help=help)
        self.start = self.start or Span(source, 0, 0)
        file = self.read_bundled(source, asked) if source.bundled else self.read(source)
        root = file.root
        if "extends" not in root and not self.report.errors:
            missing = [f"`{key}`" for key in ("language", "name") if key not in root]
            if missing:
                message = f"a file that extends nothing needs {listing(missing, 'and')}"
                help = "for a variant, add `extends: GAME`; for a new game, `language: 1` and a `name`"
                refuse("missing-key", message, root.span, help=help)
        for base in root.several("extends"):
            if folder is None:
                refuse("unknown-file", "these rules must stand alone, and cannot extend others", base.span)
            file.extend(self.open(base.text.strip(), folder, base.span))
        self.files.append(file)
        return file


@lru_cache(maxsize=_KEPT)
def _bundled_source(path: Path, data: bytes) -> Source:
    return Source(str(path), decode(data), bundled=True)


@lru_cache(maxsize=_KEPT)
def _read_bundled(source: Source) -> tuple[Mapping, int]:
    """Games share their families, so each is read once. Merging copies a node before it changes it.

    The tests hold these files to the schema, so loading need not.
    """
    reader = Reader(source, Report())
    return reader.read(trusted=True), reader.count


def looks_like_rules(text: str) -> bool:
    keys = (line.partition(":") for line in text.replace(",", "\n").splitlines())
    return any(
        key.strip(" {\"'") == "extends" or (key.strip(" {\"'") == "language" and value.strip(" \"'")[:1].isdigit())
        for key, _, value in keys
    )


def is_rule_file(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return looks_like_rules(decode(file.read(limits.FILE_BYTES)))
    return False


def _bundled_path(name: str, folder: Path, asked: Span | None) -> Path:
    known = _bundled_files()
    if name.lower() in known:
        return known[name.lower()]
    note = f"the bundled games are {listing(bundled_games(), 'and')}"
    help = did_you_mean(name, known) or "the name of a file of your own ends in `.yaml`"
    if own := next((name + suffix for suffix in SUFFIXES if os.path.isfile(folder / (name + suffix))), None):
        help = remedy(f"for your own file, write {quote(own)}", own, name)
    elif "," in name:
        help = "to combine several, write a list: `[first, second]`"
    refuse("unknown-game", f"there is no bundled game {quote(name)}", asked, note=note, help=help)
