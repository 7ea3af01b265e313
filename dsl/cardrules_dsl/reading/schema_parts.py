"""The shapes that the schema is built from. A `title` says what a value must be, in words fit for a diagnostic."""

from typing import Any

Schema = dict[str, Any]
SCALAR = ["string", "number", "boolean"]


def ref(name: str, description: str) -> Schema:
    return {"$ref": f"#/$defs/{name}", "description": description}


def text(description: str) -> Schema:
    return {"type": SCALAR, "title": "one value", "description": description}


def texts(description: str) -> Schema:
    items = {"type": SCALAR, "title": "one value"}
    return {"type": [*SCALAR, "array"], "items": items, "title": "one value or a list", "description": description}


def whole(description: str) -> Schema:
    title = "a whole number"
    return {"type": ["integer", "string"], "pattern": "^[-+]?[0-9]{1,10}$", "title": title, "description": description}


def choice(description: str, *choices: object) -> Schema:
    return {"enum": list(choices), "description": description}


def flag(description: str) -> Schema:
    return {
        **choice(description, True, False, "true", "false", "True", "False", "yes", "no"),
        "title": "true or false",
    }


def expression(description: str) -> Schema:
    return ref("expression", description)


def record(description: str, fields: Schema, *required: str) -> Schema:
    needs = {"required": list(required)} if required else {}
    shape = {"type": "object", "title": "`key: value` lines", "properties": fields, "additionalProperties": False}
    return {**shape, **needs, "description": description}


def named(description: str, value: Schema) -> Schema:
    shape = {"type": "object", "title": "`name: ...` lines", "additionalProperties": value}
    return {**shape, "description": description}
