"""The JSON Schema of a rule file's words in one language."""

from .schema_parts import SCALAR, Schema, named, record, ref, text, texts

WORDING: Schema = {
    "type": [*SCALAR, "null", "array", "object"],
    "title": "some words",
    "items": {"$ref": "#/$defs/wording"},
    "required": ["by"],
    "additionalProperties": {"$ref": "#/$defs/wording"},
}
_KEYS = {
    "text": ref("wording", "What the rule book says of it. If it is empty, nothing needs saying."),
    "aim": ref("wording", "A sentence for the rule book's first chapter."),
    "means": ref("wording", "What its name stands for, as part of a sentence."),
    "label": ref("wording", "Its name for people."),
    "also": texts("Further entries that the text describes."),
    "whatever": texts("Entries that it uses, but that the words leave to others and hold whatever they are."),
    "told": ref("wording", "What the table says when it happens."),
    "told_you": ref("wording", "What the table says instead to the player that it happens to."),
    "prompt": ref("wording", "The question that a player is asked when this move is legal."),
    "about": ref("wording", "What the option does, for the menu."),
    "choices": named("A name for people for each of its values.", text("The value's name.")),
}
_SECTIONS = {
    "options": ("about", "choices"),
    "zones": ("means",),
    "counters": ("means", "choices"),
    "attributes": ("means", "choices"),
    "rules": ("means",),
    "moves": ("told", "told_you", "prompt"),
    "steps": ("told", "told_you"),
    "scoring": ("told", "told_you"),
    "settling": (),
    "match": (),
}
WORDED = tuple(_SECTIONS)


def _short_for(key: str, fields: Schema, description: str) -> Schema:
    """One value, or a list, stands for a record that has only this key."""
    whole = record(description, fields)
    return {"if": {"type": "object"}, "then": whole, "else": fields[key], "description": description}


def _entry(keys: tuple[str, ...]) -> Schema:
    fields = {key: _KEYS[key] for key in ("text", "aim", "label", "also", "whatever", *keys)}
    return _short_for("text", fields, "The words for one entry, or just its text.")


def _names(description: str, **more: Schema) -> Schema:
    fields = {
        "label": text("Its name. That of a rank or a card starts with its article, as in `the queen`."),
        "short": text("What stands for it on a card's face."),
        "typed": texts("Further ways to type it."),
        **more,
    }
    return named(description, _short_for("label", fields, "Its names, or just its label."))


_ALL = text("What all such cards are called together, with the article.")
_CARD = text("How a card is named, from {rank}, {suit} and {class}.")
_DECK = record(
    "The cards in words.",
    {
        "text": _KEYS["text"],
        "whatever": _KEYS["whatever"],
        "card": _CARD,
        "suits": _names("The names of the suits.", all=_ALL),
        "ranks": _names("The names of the ranks.", all=_ALL),
        "classes": _names(
            "The names of the classes.",
            all=_ALL,
            one=text("What one such card is called, with no article."),
            card=_CARD,
        ),
        "cards": _names("The names of single cards, by id."),
    },
)
WORDS = record(
    "The game in one language.",
    {
        "name": text("The game's name."),
        "about": text("One line on the game."),
        "family": text("The kind of game."),
        "deck": _DECK,
        **{section: named(f"Words for the {section}, by name.", _entry(keys)) for section, keys in _SECTIONS.items()},
        "reasons": named("For each text after `because`, what a player is told.", ref("wording", "The reason.")),
        "examples": named("For each example's title, what the rule book calls it.", ref("wording", "The title.")),
    },
)
