"""What may stand at a path of keys: its part of the schema, and the section whose entries it names."""

from cardrules_dsl.reading.schema import CONTROLS, SCHEMA, SECTIONS
from cardrules_dsl.reading.schema_parts import Schema

from .keys import ITEM

Path = tuple[str, ...]
EXPRESSION, STEP = SCHEMA["$defs"]["expression"], SCHEMA["$defs"]["step"]
_NAMING = {"at": "steps", "sort_by": "attributes", "figure": "attributes"}
_NAMING |= {"target": "options", "rounds": "options", "round_winner": "counters", "fanfare": "steps", "gather": "moves"}
_NAMING |= {"reckon": "rules"}


def resolved(schema: Schema) -> Schema:
    schema = schema.get("else", schema) if "$ref" in schema.get("else", ()) else schema
    found: Schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    return found


def fields(schema: Schema) -> dict[str, Schema]:
    schema = resolved(schema)
    found: dict[str, Schema] = (schema["then"] if schema is STEP else schema).get("properties", {})
    return found


def schema_at(path: Path) -> Schema:
    """Return it as its key has it, with that key's description. It is empty where nothing may stand."""
    schema = SCHEMA
    for name in path:
        whole = resolved(schema)
        if whole is STEP and name not in (*CONTROLS, "reveals") or whole is EXPRESSION:
            schema = whole
        elif name == ITEM:
            schema = schema if "items" in whole else {}
        else:
            schema = fields(whole).get(name) or whole.get("additionalProperties") or {}
    return schema


def section_of_keys(path: Path) -> str | None:
    """Return the section whose entries are named by the keys at a path, which the file does not itself add."""
    match path:
        case ("set" | "fix",) | ("examples", _, "set"):
            return "options"
        case ("change", section) | ("words", _, section) if section in (*SECTIONS, "steps"):
            return section
        case ("examples", _, "items"):
            return "scoring"
    return None


def section_of_value(path: Path) -> str | None:
    """Return the section whose entries are named by the value at a path."""
    match tuple(name for name in path if name != ITEM):
        case ("remove", section):
            return section
        case (*_, "steps" | "settling" as section, _, "before" | "after"):
            return section
        case ("display", key) | ("examples", _, "at" as key):
            return _NAMING.get(key)
    return None


def is_expression(path: Path) -> bool:
    return resolved(schema_at(path)) is EXPRESSION or path[:1] + path[2:] == ("examples", "then")


def is_action(path: Path) -> bool:
    return resolved(schema_at(path)) is STEP
