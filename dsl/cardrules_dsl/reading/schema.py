"""The JSON Schema of a rule file."""

from .schema_parts import SCALAR, Schema, choice, expression, flag, named, record, ref, text, texts, whole
from .schema_words import WORDING, WORDS

LANGUAGE = 1
HOLDS = ("number", "truth", "player", "suit", "rank", "card", "cards")
ROLES = ("hand", "stock", "spread", "trick", "heap", "won", "aside")
COLOURS = ("red", "yellow", "green", "blue", "magenta", "cyan")


def _headings(fields: Schema) -> Schema:
    """A heading may stand empty, as it does when its entries are commented out."""
    kept = ("deck", "round")
    return {
        name: {**field, "type": ["object", "null"]} if field.get("type") == "object" and name not in kept else field
        for name, field in fields.items()
    }


def _optional(fields: Schema) -> Schema:
    return {key: value for key, value in fields.items() if key != "required"}


def _words(description: str, **more: Schema) -> Schema:
    look = record(
        "A label, or how the word is shown.",
        {
            "label": text("Its name for people."),
            "symbol": text("A sign to show, and to accept in typed moves, such as a suit's pip."),
            "colour": choice("Its colour on the table.", *COLOURS),
            "drawing": text("A suit's or a class's sign: a bundled one such as french/spades, or SVG shapes."),
            **more,
        },
    )
    labelled = {"additionalProperties": {**look, "type": [*SCALAR, "object"]}}
    return {**texts(description), "type": [*SCALAR, "array", "object"], **labelled}


_LABEL = text("Its name for people. By default, its own name with spaces for underscores.")
_OWNER = choice("Gives each player, or each side, one of their own. By default there is one in all.", "player", "side")
_PER = text(
    "Makes one for each of `suits`, `ranks`, `classes` or numbers such as `1 to 10`. Rules name one as NAME(7)."
)
_DO = ref("step", "An action, a list of steps, or named steps.")
_CONTROLS = {
    "each": choice("Does the step once for each player, or side, starting with the current one.", "player", "side"),
    "when": expression("Does the step only if this holds."),
    "while": expression("Repeats the step as long as this holds, tested first."),
    "until": expression("Repeats the step until this holds, tested first."),
    "do": _DO,
}
_REVEALS = {"reveals": flag("Says that this is meant to give away hidden cards, as a declaration is.")}
# A step may be called `reveals`, so the word alone does not make a step's conditions.
_SAYS_REVEALS = {"required": ["reveals"], "properties": _REVEALS}
_PLACE = {
    "before": text("The name of the entry that this goes just before."),
    "after": text("The name of the entry that this goes after."),
}
_CARD = record(
    "What sets this card apart.",
    {
        "name": text("A readable name for use in rules, such as sake_cup."),
        "label": text("Its name for people."),
        "class": text("One of the deck's classes."),
        "colour": choice("Its colour on the table, where that is not its suit's or its class's.", *COLOURS),
        "drawing": text("Its picture: a bundled one such as hanafuda/pine-1, or SVG shapes."),
    },
)
_DECK = record(
    "The cards: one for each suit and rank.",
    {
        "suits": _words(
            "The suits, or whatever else cards match by.", ranks=texts("Its ranks, in place of the deck's.")
        ),
        "ranks": _words("The ranks of each suit."),
        "classes": _words("Kinds of card. A card is of the first class unless `cards` says otherwise."),
        "ids": choice("How a card's id is spelt.", "<rank><suit>", "<suit><rank>"),
        "label": text("How cards are named for people, from <rank>, <suit> and <class>."),
        "cards": named("Names, labels and classes of single cards, by id.", _CARD),
        "extra": texts("Ids of further cards with no suit or rank, such as jokers."),
        "copies": whole("How many there are of each card. The second 7D is 7D.2."),
        "use": expression("A condition on a card. Cards that fail it are left out."),
    },
    "suits",
    "ranks",
)
_MATCH = record(
    "Sides, turn order and the end of the match.",
    {
        "sides": expression("The number of sides. Seats join them in turn."),
        "first_player": expression("Who the current player is as a round begins."),
        "starting_score": expression("Every side's score before the first round."),
        "over": expression("Whether the match is over, asked after each round."),
        "outright": expression("Whether a side wins at once. It is asked after each round, and each `score` action."),
        "team_by": expression("Players for whom this is the same are a team, for now. It may be a secret."),
        "rank_by": expression("A number for each side. The highest wins the match."),
        "standing": expression("How well a side is doing so far in the round, for the bots."),
    },
)
_DISPLAY = record(
    "How tables show the game. It has no bearing on play.",
    {
        "direction": choice("The way that play goes round the table.", "clockwise", "anticlockwise"),
        "sort_by": texts("What a hand is sorted by, in order: suit, rank, class or attributes."),
        "figure": text("An attribute whose value is written on each card, or none."),
        "target": text("The option or rule that holds the score to reach, or none."),
        "rounds": text("The option or rule that holds the number of rounds, or none."),
        "round_winner": text("The counter that holds who won the round, or none."),
        "fanfare": texts("Moves and steps that nobody should miss. `scoring` stands for any item that rises in play."),
        "gather": texts("Moves of one card that a player makes several times running, to be chosen all at once."),
        "reckon": texts("Rules that give a number, which each player is shown as it stands for them."),
    },
)
_NAMES = {
    "type": [*SCALAR, "object"],
    "title": "an expression, or several with a name each",
    "additionalProperties": {"$ref": "#/$defs/expression"},
    "description": "A list, cards or numbers such as `0 to 5`; the one chosen is `named`. Or several such, by name.",
}

_SECTIONS = {
    "options": record(
        "A setting that players can change without editing the file.",
        {
            "default": text("A whole number, true or false, or one of the choices."),
            "choices": texts("The words or numbers that it may be."),
            "min": whole("The smallest number allowed."),
            "max": whole("The largest number allowed."),
            "about": text("What it does."),
        },
        "default",
    ),
    "zones": record(
        "A place where cards lie.",
        {
            "owner": _OWNER,
            "per": _PER,
            "seen_by": choice("Who sees its cards.", "all", "owner", "nobody"),
            "ordered": flag("Whether it has a top and a bottom."),
            "role": choice("What it is at the table, which decides how it is drawn and spoken of.", *ROLES),
            "label": _LABEL,
        },
        "seen_by",
    ),
    "counters": record(
        "Something that the game remembers. Everyone can see it, unless it is secret.",
        {
            "owner": _OWNER,
            "per": _PER,
            "holds": choice("What it holds. By default a number, or a truth if it starts true or false.", *HOLDS),
            "choices": texts("Words of its own, of which it holds one, or none."),
            "secret": text("Whether only its owner sees a new value, until a step shows it. It may go by options."),
            "start": expression("Its first value. By default 0, false, nobody or none."),
            "lasts": choice("When it goes back to its start: each round (the default) or never.", "round", "match"),
            "label": text("Shows the counter on the table under this name."),
        },
    ),
    "attributes": expression("Something that every card has, worked out from its suit, rank and class."),
    "rules": expression("A named expression. A name such as captures(card) takes parameters."),
    "moves": record(
        "A kind of move, which a `choose` step can offer.",
        {
            "card": expression("The cards that can be played this way. The one chosen is `card`."),
            "cards": expression("The sets of cards that can be played at once. The one chosen is `cards`."),
            "takes": expression("The catches that `card` may choose from. The one chosen is `taken`."),
            "names": _NAMES,
            "when": expression("Offers the move only if this holds."),
            "secret": text("Whether its cards and what it names are kept from the others. It may go by options."),
            **_REVEALS,
            "risky": flag("Whether bots are to make it only where `standing` favours it, as with a bid."),
            "do": _DO,
            "prompt": text("The question that a player is asked when this move is legal."),
        },
    ),
    "scoring": record(
        "A scoring item, worked out for each side.",
        {
            "when": expression("Scores only if this holds."),
            "most": {
                "if": {"type": "array"},
                "then": {"items": {"$ref": "#/$defs/expression"}, "minItems": 1, "title": "at least one expression"},
                "else": {"$ref": "#/$defs/expression"},
                "description": "Scores only for a side with strictly the most of this. A list breaks ties in order.",
            },
            "points": expression("What it is worth. By default 1."),
            "best_of": text("Of the items that share this word, only the best counts."),
            "label": _LABEL,
        },
    ),
    "settling": record(
        "A change to each side's score for the round, after the scoring items are added up.",
        {
            "when": expression("Applies only if this holds."),
            "becomes": expression("The side's new score for the round. The old one is `round_score`."),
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
_VALUES = {"type": [*SCALAR, "array"], "title": "a value, or a list with one for each owner"}
_SET = named("New defaults for inherited options.", text("The option's new default."))
_EXAMPLE = record(
    "A position, and what must be true of it.",
    {
        "set": _SET,
        "given": named("Zones, counters, player, dealer, round and scores, by name.", _VALUES),
        "at": text("The step at which play starts. By default `turn`."),
        "play": texts("Moves to make first."),
        "moves": texts("Exactly the legal moves."),
        "points": texts("Each side's score for the round."),
        "items": named("Each side's points for these scoring items.", texts("One number for each side.")),
        "then": text("A condition that holds afterwards."),
    },
)

SCHEMA: Schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    **record(
        "A cardrules rule file.",
        _headings(
            {
                "language": whole("The version of the rule language. It is 1."),
                "name": text("The game's name for people."),
                "about": text("One line on the game."),
                "family": text("The kind of game, for lists. It is inherited."),
                "sources": texts("Where the rules come from."),
                "extends": texts("A bundled name or a path to a .yaml file, or a list of them to combine."),
                "set": _SET,
                "fix": named("Options that players cannot change, and are not offered.", text("The option's value.")),
                "deck": _DECK,
                **{name: named(_ABOUT[name], entry) for name, entry in _SECTIONS.items()},
                "round": named("The steps of a round, by name and in order. Scoring follows them.", _DO),
                "after_round": named("Steps between the scoring of a round and the next shuffle.", _DO),
                "steps": named(
                    "New steps, each placed before or after an inherited one.",
                    record("A new step.", {**_PLACE, **_CONTROLS, **_REVEALS}, "do"),
                ),
                "match": _MATCH,
                "change": record(
                    "Changes to inherited entries. Keys left out keep their values.",
                    _headings(
                        {
                            "deck": _optional(_DECK),
                            **{name: named(_ABOUT[name], _optional(entry)) for name, entry in _SECTIONS.items()},
                            "steps": named("Steps to replace.", _DO),
                            "match": _MATCH,
                        }
                    ),
                ),
                "remove": record(
                    "Inherited entries to leave out.",
                    {name: texts(f"Names of inherited {name}.") for name in [*_SECTIONS, "steps"]},
                ),
                "display": _DISPLAY,
                "words": named("The game in words, under the code of each language, such as en or fr.", WORDS),
                "examples": named("Examples for `cardrules test`, by title.", _EXAMPLE),
            }
        ),
    ),
    "$defs": {
        "wording": WORDING,
        "expression": {
            "type": [*SCALAR, "object"],
            "title": "an expression",
            "required": ["by"],
            "additionalProperties": {"$ref": "#/$defs/expression"},
        },
        "step": {
            "type": ["string", "array", "object"],
            "title": "an action or steps",
            "items": {"$ref": "#/$defs/step"},
            "if": {"type": "object", "anyOf": [*({"required": [key]} for key in _CONTROLS), _SAYS_REVEALS]},
            "then": record("A step with conditions.", {**_CONTROLS, **_REVEALS}),
            "else": {"additionalProperties": {"$ref": "#/$defs/step"}},
        },
    },
}
SECTIONS = tuple(_SECTIONS)
CONTROLS = tuple(_CONTROLS)
