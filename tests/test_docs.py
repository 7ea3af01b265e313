"""Runs the manual: README.md and every page under docs/.

Each page runs from top to bottom in a folder of its own, which starts with a copy of examples/. The words after a
block's opening fence say what is done with it. Any other kind of block fails the page.

yaml title="x.yaml"          Written to that file. It must validate with no warning, and pass its examples.
yaml                         The same, for a whole rule file whose name does not matter.
yaml title="x.yaml" mistake  Written to that file. It must fail one of those checks.
yaml title=".x.yaml"         A name that starts with a dot is another tool's file, and need only be YAML.
yaml extends="scopa"         Part of a variant. With that `extends` line it must load, and pass its examples.
yaml excerpt="games/x.yaml"  Each of its keys must have the same value in that file of the repository.
console                      Lines that start `$ cardrules` or `$ python run.py` are run with empty input, and may end
                             in `> FILE`; `$ cat FILE` works too. Any output shown must match, with `...` for any text.
                             A command may fail only if the output shown holds "error" or "failed".
sh                           Not run. Its cardrules commands must parse, and any other line must fit SET_UP.
python, pycon                Executed, or run as a doctest. The blocks of a page share their variables.
json                         Must parse.
text                         Not checked.
"""

import doctest
import json
import re
import shlex
import shutil
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from cardrules._cli.arguments import read_arguments
from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.checking.names import BUILT_INS
from cardrules_dsl.checking.steps import VERBS
from cardrules_dsl.loading import read_rules
from cardrules_dsl.reading.schema import SCHEMA
from cardrules_dsl.reading.spelling import RESERVED
from helpers import GAMES, ROOT, game

PAGES = [
    "README.md",
    "README.fr.md",
    *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md")),
]
FENCE = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)
COMMAND = re.compile(r"(?:cardrules|python3? run\.py(?! (?:pytest|ruff|mypy)\b))(?= |$)")
SET_UP = re.compile(
    r"(git|cd|pip|pipx|pre-commit|source|export|dask|\.ci/run|python3? -m (pip|venv))( |$)"
    r"|python3? run\.py (pytest|ruff|mypy)\b"
    r"|python3? (?P<script>benchmarks/\S+)"
    r'|eval "\$\((?P<inner>.+)\)"$'
)


@dataclass
class Block:
    line: int
    kind: str
    marks: dict[str, str]
    text: str


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(text):
    for found in FENCE.finditer(text):
        kind, *words = shlex.split(found[2]) or [""]
        marks = dict(word.partition("=")[::2] for word in words)
        yield Block(text.count("\n", 0, found.start()) + 1, kind, marks, textwrap.dedent(found[3]))


def plain_yaml(text):
    return yaml.load(text, yaml.BaseLoader)


def is_part(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_part(value, whole[key]) for key, value in part.items())
    return part == whole


def matches(shown, printed):
    pattern = "".join(
        r"(?:.*\n)?" if line.strip() == "..." else ".*?".join(map(re.escape, line.rstrip().split("..."))) + r"\n"
        for line in shown.strip("\n").splitlines()
    )
    return re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in printed.strip("\n").splitlines()), re.DOTALL)


def split_command(line):
    """Return a cardrules command's arguments, and the file that its output is sent to."""
    start = COMMAND.match(line)
    assert start, f"not a cardrules command: {line}"
    words = shlex.split(line[start.end() :], comments=True)
    return (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)


class Reader:
    """Does what a page says, as someone following it would."""

    def __init__(self, cli):
        self.cli, self.variables = cli, {"__name__": "manual"}

    def follow(self, block):
        assert hasattr(self, f"do_{block.kind}"), f"a block cannot be of kind {block.kind!r}"
        getattr(self, f"do_{block.kind}")(block)

    def do_text(self, block):
        pass

    def do_json(self, block):
        json.loads(block.text)

    def do_yaml(self, block):
        match block.marks:
            case {"excerpt": file}:
                assert is_part(plain_yaml(block.text), plain_yaml(read(file))), f"this is not in {file}"
            case {"extends": base}:
                Path("part.yaml").write_text(f"extends: {base}\n{block.text}", encoding="utf-8")
                assert not read_rules("part.yaml").warnings
                assert not self.failed_examples("part.yaml", block)
            case {"title": file} if file.startswith("."):
                plain_yaml(block.text)
            case marks:
                file = marks.get("title", "unnamed.yaml")
                Path(file).write_text(block.text, encoding="utf-8")
                ran = self.cli("validate", file, "--rounds", "5", "--format", "concise")
                faults = (ran.out + ran.err).strip() or self.failed_examples(file, block)
                assert bool(faults) == ("mistake" in marks), faults or "this is no mistake"

    def failed_examples(self, file, block):
        ran = self.cli("test", file) if "examples:" in block.text else None
        return ran.out + ran.err if ran and ran.status else ""

    def do_console(self, block):
        before, *commands = re.split(r"^\$ ", block.text.replace("\\\n", " "), flags=re.MULTILINE)
        assert not before, "a console block starts with `$ `"
        for command in commands:
            line, _, shown = command.partition("\n")
            outputs = [Path(line[4:]).read_text(encoding="utf-8")] if line.startswith("cat ") else self.run(line, shown)
            assert not shown.strip() or any(matches(shown, text) for text in outputs), f"$ {line}\n{outputs[0]}"

    def run(self, line, shown):
        """Return the output, in each order that a terminal might give its two streams."""
        arguments, file = split_command(line)
        ran = self.cli(*arguments)
        assert ran.status == 0 or re.search("error|failed", shown), f"$ {line}\n{ran.out}{ran.err}"
        if file:
            Path(file).write_text(ran.out, encoding="utf-8")
        return [ran.err + ran.out, ran.out + ran.err, ran.out]

    def do_sh(self, block):
        for line in block.text.replace("\\\n", " ").splitlines():
            for part in re.sub(r"(^|\s)#.*", "", line).split("&&"):
                self.parse(re.sub(r"^(\w+=\S+ +)+", "", part.strip()))

    def parse(self, line):
        if set_up := SET_UP.match(line):
            assert (ROOT / (set_up["script"] or ".")).exists(), f"no such script: {line}"
            line = set_up["inner"]
        if line:
            try:
                read_arguments(split_command(line.partition(" | ")[0])[0])
            except SystemExit as exit:
                assert not exit.code, f"wrong usage: {line}"

    def do_python(self, block):
        exec(block.text, self.variables)

    def do_pycon(self, block):
        test, report = doctest.DocTestParser().get_doctest(block.text, {}, "block", None, 0), []
        test.globs = self.variables
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)


@pytest.fixture
def reader(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    return Reader(cli)


@pytest.mark.parametrize("page", PAGES)
def test_page_runs(page, reader, capsys):
    text = read(page)
    assert "```" not in FENCE.sub("", text), "a block is never closed"
    for block in blocks(text):
        try:
            reader.follow(block)
        except Exception as error:
            error.add_note(f"in the block at {page}:{block.line}")
            raise
        capsys.readouterr()


@pytest.mark.parametrize(
    ("fence", "text"),
    [
        ("", "unmarked"),
        ("yaml", "set: {target: 3}"),
        ('yaml title="a.yaml"', "extends: scopa\nset: {targt: 3}"),
        ('yaml extends="whist"', "examples: {wrong: {then: 1 == 2}}"),
        ('yaml excerpt="games/whist.yaml"', "name: Bridge"),
        ("console", "$ cardrules eval whist 1+1\n3"),
        ("console", "$ cardrules eval whist 1+"),
        ("sh", "python run.py play scopa --no-such-flag"),
        ("sh", "make"),
        ("pycon", ">>> 1 + 1\n3"),
    ],
)
def test_a_wrong_block_is_noticed(fence, text, reader):
    with pytest.raises(AssertionError):
        reader.follow(*blocks(f"```{fence}\n{text}\n```\n"))


def section(page, heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", FENCE.sub("", read(page)), re.MULTILINE | re.DOTALL)[1]


def rows(text):
    """A row whose first cells are empty goes on with the last cell of the row above."""
    lines = re.sub(r"\|\n(\| )+\|", ",", text).splitlines()
    return [line.strip("|").split("|") for line in lines if re.match(r"\| \[?`", line)]


def names(text):
    """The word that starts each piece of code."""
    return {found[0] for code in re.findall(r"`([^`]+)`", text) if (found := re.match(r"[\w/-]+", code))}


def first_column(text):
    return {name for row in rows(text) for name in names(row[0])}


def keys_in(data):
    return {*data, *(key for value in data.values() for key in keys_in(value))} if isinstance(data, dict) else set()


def schema_keys(schema):
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("properties", ()), *(key for part in schema.values() for key in schema_keys(part))}


def test_the_reference_has_every_key():
    assert not schema_keys(SCHEMA) - first_column(read("docs/language.md") + read("docs/words.md"))


def test_the_reference_has_every_verb():
    assert first_column(section("docs/language.md", "Actions")) == set(VERBS)


def test_the_reference_has_every_built_in():
    assert first_column(section("docs/expressions.md", "Built-in names")) == {*BUILT_INS, "suits", "ranks"}
    assert first_column(section("docs/expressions.md", "Functions")) == set(FUNCTIONS)


def test_the_reference_has_every_reserved_word():
    assert names(section("docs/expressions.md", "Reserved words").strip().split("\n\n")[0]) == RESERVED


@pytest.mark.parametrize("file", sorted((ROOT / "games" / "families").glob("*.yaml")), ids=lambda file: file.stem)
def test_a_family_has_what_its_table_says(file):
    listed = first_column(section("docs/families.md", f"`families/{file.stem}`"))
    assert listed and not listed - {key.partition("(")[0] for key in keys_in(plain_yaml(read(file)))}


def test_the_table_of_decks():
    decks = {f"decks/{file.stem}" for file in (ROOT / "games" / "decks").glob("*.yaml")}
    assert first_column(section("docs/families.md", "Decks")) == decks


def test_the_table_of_games():
    shared = set(plain_yaml(read("games/families/scopa.yaml"))["options"])
    assert first_column(section("docs/families.md", "Scopa options")) == shared
    listed = {}
    for name, bases, players, options in rows(section("docs/families.md", "The bundled games")):
        own = names(options) | (shared if "Scopa options" in options else set())
        listed[names(name).pop()] = names(bases), sorted(map(int, re.findall(r"\d+", players))), own | {"players"}
    assert sorted(listed) == GAMES
    for name in GAMES:
        bases, options = plain_yaml(read(f"games/{name}.yaml"))["extends"], game(name)._engine.rules.options
        bases = {bases} if isinstance(bases, str) else set(bases)
        assert listed[name] == (bases, sorted(options["players"].choices), set(options)), name


def anchors(text):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", FENCE.sub("", read(page))):
            path, _, anchor = link.partition("#")
            target = (ROOT / page).parent / path if path else ROOT / page
            if not target.exists() or (anchor and anchor not in anchors(read(target))):
                broken.append(f"{page}: {link}")
    assert not broken, "\n".join(broken)
