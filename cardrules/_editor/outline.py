"""A file's sections and entries, for an editor's outline."""

from lsprotocol import types

from .keys import ITEM, Key, keys_of
from .places import Path, fields, is_action, schema_at
from .texts import Text

_KINDS = {
    "options": types.SymbolKind.Constant,
    "zones": types.SymbolKind.Class,
    "counters": types.SymbolKind.Variable,
    "attributes": types.SymbolKind.Property,
    "moves": types.SymbolKind.Event,
}


def outline(text: Text) -> list[types.DocumentSymbol]:
    return _symbols(text, keys_of(text.text), ())


def _symbols(text: Text, around: Key, path: Path) -> list[types.DocumentSymbol]:
    """The keys of an entry are left out, but not the named steps inside them."""
    symbols: list[types.DocumentSymbol] = []
    is_heading = path in ((), ("change",), ("remove",), ("match",), ("change", "match"))
    for key in around.inside if len(path) < 20 else ():
        inner = (*path, key.name)
        if key.name == ITEM or (key.name in fields(schema_at(path)) and not is_heading):
            symbols += _symbols(text, key, inner) if is_action(inner) else []
        elif key.name.strip() and (len(path) <= 1 + (path[:1] == ("change",)) or is_action(path)):
            kind = types.SymbolKind.Namespace if len(path) <= (path[:1] == ("change",)) else _KINDS.get(path[-1])
            whole, name = text.range(key.start, max(key.end, key.colon)), text.range(key.start, key.colon - 1)
            inside = _symbols(text, key, inner)
            symbols.append(
                types.DocumentSymbol(key.name, kind or types.SymbolKind.Function, whole, name, children=inside)
            )
    return symbols
