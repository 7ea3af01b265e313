"""Writes the first version of a variant, and the schema that gives an editor its completion."""

import json
import os
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardrules_dsl.diagnostics.wording import listing, quote, quote_path
from cardrules_dsl.loading import read_part, read_rules
from cardrules_dsl.merging.stand_ins import decks_to_try
from cardrules_dsl.model.options import Value, choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_decks, is_path
from cardrules_dsl.reading.nodes import Scalar
from cardrules_dsl.reading.schema import LANGUAGE, SCHEMA
from cardrules_interpreter.engine import Engine

SCHEMA_FILE = "cardrules.schema.json"


def schema_text() -> str:
    return json.dumps(SCHEMA, indent=2) + "\n"


def write_variant(path: Path, base: str, settings: Mapping[str, str]) -> None:
    """A family or a deck is made up to a game that plays. Raises RulesError and ValueError."""
    rules, lacks = read_part(base)
    bases = _bases(path, base, rules, lacks)
    if lacks:
        draft = "\n".join([f"extends: {bases}", *(_starter("round") if "round" in lacks else [])])
        rules = read_rules(str(path.with_suffix(".yaml")), {os.path.realpath(path.with_suffix(".yaml")): draft})
    options = choose_options(rules.options, settings, rules.fixed)
    if not is_path(path.name):
        raise ValueError(f"the name of a rule file ends in .yaml or .yml, and {quote(path.name)} does not")
    try:
        with path.open("x", encoding="utf-8", errors="replace") as file:
            file.write("\n".join(_lines(path, bases, rules, lacks, options)) + "\n")
        if not os.path.lexists(schema := path.with_name(SCHEMA_FILE)):
            schema.write_text(schema_text(), encoding="utf-8")
    except FileExistsError:
        raise ValueError(f"{quote_path(path)} already exists, and is left as it is") from None
    except OSError as error:
        raise ValueError(f"cannot write {quote_path(path)}: {(error.strerror or 'it failed').lower()}") from None


def _comment(text: str, margin: str = "") -> list[str]:
    return textwrap.wrap(text, 100, initial_indent=f"{margin}# ", subsequent_indent=f"{margin}# ")


def _starter(part: str) -> list[str]:
    return (Path(__file__).with_name("starters") / f"{part}.yaml").read_text(encoding="utf-8").splitlines()


def _bases(path: Path, base: str, rules: Rules, lacks: list[str]) -> str:
    """A family with no deck gets the bundled deck of its own name, if there is one."""
    own = Path(os.path.relpath(base, path.parent)).as_posix()
    names = [json.dumps(own, ensure_ascii=False) if is_path(base) else base.lower()]
    deck = f"decks/{rules.merged.inherited_text('family')}"
    names += [deck if deck in bundled_decks() else decks_to_try(lacks)[0]] * ("deck" in lacks)
    names[:0] = ["families/base"] * ("stock" in lacks)
    return f"[{', '.join(names)}]" if names[1:] else names[0]


def _lines(path: Path, bases: str, rules: Rules, lacks: list[str], options: dict[str, Value]) -> Iterator[str]:
    yield f"# yaml-language-server: $schema=./{SCHEMA_FILE}"
    yield f"language: {LANGUAGE}"
    yield f"name: {json.dumps(path.stem.replace('-', ' ').replace('_', ' ').title(), ensure_ascii=False)}"
    yield f"extends: {bases}"
    yield from [
        "",
        "# To use a line below, remove the `# ` before it. Then run `cardrules validate` on this file.",
        "",
        "set:",
    ]
    for name, option in rules.options.items():
        value = options[name]
        about = f"{option.about}: " if option.about else ""
        yield f"  {'# ' * (value == option.default)}{name}: {spell(value)}  # {about}{option.allowed}"

    visible = [
        entry
        for (_, name), entry in rules.merged.scope(rules.merged.top.source).items()
        if not name.startswith("_") and not entry.removed and not (lacks and entry.origin is rules.merged.top.source)
    ]
    named = [entry for entry in visible if entry.section == "rules" and entry in rules.used]
    short = [entry for entry in named if isinstance(entry.value, Scalar) and entry.value.text.isdigit()]
    yield ""
    yield from _comment(f"Rules that can be changed: {listing((entry.key.text for entry in named), 'and', 60)}.")
    yield from _comment("`cardrules show` prints them, and with --merged just as they are written.")
    yield from [
        "change:",
        "  rules:",
        *(f"    # {entry.key.text}: {entry.value.text}" for entry in short if isinstance(entry.value, Scalar)),
    ]
    lists = {
        "Scoring items": [entry for entry in visible if entry.section == "scoring"],
        "Steps, in the order of play,": [*rules.merged.round.walk(), *rules.merged.after_round.walk()],
        "Steps of moves": [step for offer in rules.offers for step in offer.entry.walk()],
    }
    for what, entries in lists.items():
        if names := [entry.name for entry in entries if entry in visible]:
            yield from _comment(f"{what} that can be changed or removed: {listing(names, 'and', 60)}.", "  ")
    if "round" in lacks:
        yield from ["", *_starter("round")]
    if "won" in rules.zones:
        is_won = rules.zones["won"].role == "won"
        yield from ["", "scoring:", *([] if rules.scoring else _starter("most-cards" if is_won else "going-out"))]
        cards = Engine(rules, options).cards
        lucky = f"{cards[len(cards) // 2].id} in {'won' if is_won else 'hand'}"
        yield from ["  # lucky_card:", f"  #   when: {lucky}", "  #   points: 1"]
