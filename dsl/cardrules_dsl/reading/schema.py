"""The JSON Schema of a rule file. A `title` says what a value must be, in words fit for a diagnostic."""

from typing import Any

Schema = dict[str, Any]

LANGUAGE = 1
HOLDS = ("number", "truth", "player", "suit", "rank", "card", "cards")
COLOURS = ("red", "yellow", "green", "blue", "magenta", "cyan")
_SCALAR = ["string", "number", "boolean"]


def _ref(name: str, description: str) -> Schema:
    return {"$ref": f"#/$defs/{name}", "description": description}


def _text(description: str) -> Schema:
    return {"type": _SCALAR, "title": "one value", "description": description}


def _texts(description: str) -> Schema:
    items = {"type": _SCALAR, "title": "one value"}
    return {"type": [*_SCALAR, "array"], "items": items, "title": "one value or a list", "description": description}


def _whole(description: str) -> Schema:
    title = "a whole number"
    return {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]{1,10}$", "title": title, "description": description}


def _choice(description: str, *choices: object) -> Schema:
    return {"enum": list(choices), "description": description}


def _flag(description: str) -> Schema:
    return {
        **_choice(description, True, False, "true", "false", "True", "False", "yes", "no"),
        "title": "true or false",
    }


def _expression(description: str) -> Schema:
    return _ref("expression", description)


def _record(description: str, fields: Schema, *required: str) -> Schema:
    needs = {"required": list(required)} if required else {}
    shape = {"type": "object", "title": "`key: value` lines", "properties": fields, "additionalProperties": False}
    return {**shape, **needs, "description": description}


def _named(description: str, value: Schema) -> Schema:
    shape = {"type": "object", "title": "`name: ...` lines", "additionalProperties": value}
    return {**shape, "description": description}


def _headings(fields: Schema) -> Schema:
    """A heading may stand empty, as it does when its entries are commented out."""
    kept = ("deck", "round")
    return {
        name: {**field, "type": ["object", "null"]} if field.get("type") == "object" and name not in kept else field
        for name, field in fields.items()
    }


def _optional(record: Schema) -> Schema:
    return {key: value for key, value in record.items() if key != "required"}


def _words(description: str) -> Schema:
    look = _record(
        "A label, or how the word is shown.",
        {
            "label": _text("Its name for people."),
            "symbol": _text("A sign to show, and to accept in typed moves, such as a suit's pip."),
            "colour": _choice("Its colour on the full-screen table.", *COLOURS),
        },
    )
    labelled = {"additionalProperties": {**look, "type": [*_SCALAR, "object"]}}
    return {**_texts(description), "type": [*_SCALAR, "array", "object"], **labelled}


_LABEL = _text("Its name for people. By default, its own name with spaces for underscores.")
_OWNER = _choice("Gives each player, or each side, one of their own. By default there is one in all.", "player", "side")
_DO = _ref("step", "An action, a list of steps, or named steps.")
_CONTROLS = {
    "each": _choice("Does the step once for each player, starting with the current one.", "player"),
    "when": _expression("Does the step only if this holds."),
    "while": _expression("Repeats the step as long as this holds, tested first."),
    "until": _expression("Repeats the step until this holds, tested first."),
    "do": _DO,
}
_PLACE = {
    "before": _text("The name of the entry that this goes just before."),
    "after": _text("The name of the entry that this goes after."),
}
_CARD = _record(
    "What sets this card apart.",
    {
        "name": _text("A readable name for use in rules, such as sake_cup."),
        "label": _text("Its name for people."),
        "class": _text("One of the deck's classes."),
    },
)
_DECK = _record(
    "The cards: one for each suit and rank.",
    {
        "suits": _words("The suits, or whatever else cards match by."),
        "ranks": _words("The ranks of each suit."),
        "classes": _words("Kinds of card. A card is of the first class unless `cards` says otherwise."),
        "ids": _choice("How a card's id is spelt.", "<rank><suit>", "<suit><rank>"),
        "label": _text("How cards are named for people, from <rank>, <suit> and <class>."),
        "cards": _named("Names, labels and classes of single cards, by id.", _CARD),
        "extra": _texts("Ids of further cards with no suit or rank, such as jokers."),
        "copies": _whole("How many there are of each card. The second 7D is 7D.2."),
        "use": _expression("A condition on a card. Cards that fail it are left out."),
    },
    "suits",
    "ranks",
)
_MATCH = _record(
    "Sides, turn order and the end of the match.",
    {
        "sides": _expression("The number of sides. Seats join them in turn."),
        "first_player": _expression("Who the current player is as a round begins."),
        "starting_score": _expression("Every side's score before the first round."),
        "over": _expression("Whether the match is over, asked after each round."),
        "rank_by": _expression("A number for each side. The highest wins the match."),
        "standing": _expression("How well a side is doing so far in the round, for the bots."),
    },
)
_SECTIONS = {
    "options": _record(
        "A setting that players can change without editing the file.",
        {
            "default": _text("A whole number, true or false, or one of the choices."),
            "choices": _texts("The words or numbers that it may be."),
            "min": _whole("The smallest number allowed."),
            "max": _whole("The largest number allowed."),
            "about": _text("What it does."),
        },
        "default",
    ),
    "zones": _record(
        "A place where cards lie.",
        {
            "owner": _OWNER,
            "seen_by": _choice("Who sees its cards.", "all", "owner", "nobody"),
            "ordered": _flag("Whether it has a top and a bottom."),
            "label": _LABEL,
        },
        "seen_by",
    ),
    "counters": _record(
        "Something that the game remembers. Everyone can see it.",
        {
            "owner": _OWNER,
            "holds": _choice("What it holds. By default a number, or a truth if it starts true or false.", *HOLDS),
            "start": _expression("Its first value. By default 0, false, nobody or none."),
            "lasts": _choice("When it goes back to its start: each round (the default) or never.", "round", "match"),
            "label": _text("Shows the counter on the table under this name."),
        },
    ),
    "attributes": _expression("Something that every card has, worked out from its suit, rank and class."),
    "rules": _expression("A named expression. A name such as captures(card) takes parameters."),
    "moves": _record(
        "A kind of move, which a `choose` step can offer.",
        {
            "card": _expression("The cards that can be played this way. The one chosen is `card`."),
            "takes": _expression("The catches that `card` may choose from. The one chosen is `taken`."),
            "names": _expression("Suits, or numbers such as `0 to 5`. The one chosen is `named`."),
            "when": _expression("Offers the move only if this holds."),
            "secret": _flag("Whether the card is kept from the other players. By default they see it."),
            "do": _DO,
            "prompt": _text("The question that a player is asked when this move is legal."),
        },
    ),
    "scoring": _record(
        "A scoring item, worked out for each side.",
        {
            "when": _expression("Scores only if this holds."),
            "most": {
                "if": {"type": "array"},
                "then": {"items": {"$ref": "#/$defs/expression"}, "minItems": 1, "title": "at least one expression"},
                "else": {"$ref": "#/$defs/expression"},
                "description": "Scores only for a side with strictly the most of this. A list breaks ties in order.",
            },
            "points": _expression("What it is worth. By default 1."),
            "best_of": _text("Of the items that share this word, only the best counts."),
            "label": _LABEL,
        },
    ),
    "settling": _record(
        "A change to each side's score for the round, after the scoring items are added up.",
        {
            "when": _expression("Applies only if this holds."),
            "becomes": _expression("The side's new score for the round. The old one is `round_score`."),
            "label": _LABEL,
            **_PLACE,
        },
        "becomes",
    ),
}
_ABOUT = {
    "options": "Settings that players can change.",
    "zones": "Places where cards lie. Each round starts with the deck shuffled into `stock`.",
    "counters": "What the game remembers.",
    "attributes": "What each card has besides its suit, rank and class.",
    "rules": "Named expressions.",
    "moves": "Kinds of move.",
    "scoring": "Scoring items, which add up to a side's `total`.",
    "settling": "Changes to the round's score, applied in order.",
}
_VALUES = {"type": [*_SCALAR, "array"], "title": "a value, or a list with one for each owner"}
_SET = _named("New defaults for inherited options.", _text("The option's new default."))
_EXAMPLE = _record(
    "A position, and what must be true of it.",
    {
        "set": _SET,
        "given": _named("Zones, counters, player, dealer, round and scores, by name.", _VALUES),
        "at": _text("The step at which play starts. By default `turn`."),
        "play": _texts("Moves to make first."),
        "moves": _texts("Exactly the legal moves."),
        "points": _texts("Each side's score for the round."),
        "items": _named("Each side's points for these scoring items.", _texts("One number for each side.")),
        "then": _text("A condition that holds afterwards."),
    },
)

SCHEMA: Schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    **_record(
        "A cardrules rule file.",
        _headings(
            {
                "language": _whole("The version of the rule language. It is 1."),
                "name": _text("The game's name for people."),
                "about": _text("One line on the game."),
                "family": _text("The kind of game, for lists. It is inherited."),
                "sources": _texts("Where the rules come from."),
                "extends": _texts("A bundled name or a path to a .yaml file, or a list of them to combine."),
                "set": _SET,
                "deck": _DECK,
                **{name: _named(_ABOUT[name], entry) for name, entry in _SECTIONS.items()},
                "round": _named("The steps of a round, by name and in order. Scoring follows them.", _DO),
                "after_round": _named("Steps between the scoring of a round and the next shuffle.", _DO),
                "steps": _named(
                    "New steps, each placed before or after an inherited one.",
                    _record("A new step.", {**_PLACE, **_CONTROLS}, "do"),
                ),
                "match": _MATCH,
                "change": _record(
                    "Changes to inherited entries. Keys left out keep their values.",
                    _headings(
                        {
                            "deck": _optional(_DECK),
                            **{name: _named(_ABOUT[name], _optional(entry)) for name, entry in _SECTIONS.items()},
                            "steps": _named("Steps to replace.", _DO),
                            "match": _MATCH,
                        }
                    ),
                ),
                "remove": _record(
                    "Inherited entries to leave out.",
                    {name: _texts(f"Names of inherited {name}.") for name in [*_SECTIONS, "steps"]},
                ),
                "examples": _named("Examples for `cardrules test`, by title.", _EXAMPLE),
            }
        ),
    ),
    "$defs": {
        "expression": {
            "type": [*_SCALAR, "object"],
            "title": "an expression",
            "required": ["by"],
            "additionalProperties": {"$ref": "#/$defs/expression"},
        },
        "step": {
            "type": ["string", "array", "object"],
            "title": "an action or steps",
            "items": {"$ref": "#/$defs/step"},
            "if": {"type": "object", "anyOf": [{"required": [key]} for key in _CONTROLS]},
            "then": _record("A step with conditions.", _CONTROLS),
            "else": {"additionalProperties": {"$ref": "#/$defs/step"}},
        },
    },
}
SECTIONS = tuple(_SECTIONS)
CONTROLS = tuple(_CONTROLS)
