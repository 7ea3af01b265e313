"""The checker's findings, as the protocol's diagnostics. Each carries its quick fix with it."""

from typing import Any

from lsprotocol import types

from cardrules_dsl.diagnostics.findings import Diagnostic, marks_of
from cardrules_dsl.diagnostics.source import Span

from .keys import keys_of
from .texts import Text

_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


def as_protocol(found: Diagnostic, text: Text) -> types.Diagnostic:
    """What is wrong in another file shows where this one extends it."""
    span, label, related, edits = marks_of(found)
    message = "\n".join([found.message, *found.notes, *filter(None, [found.help])])
    others = [(one, words) for one, words in related if one.source.text]
    if span and text.of_source(span.source).uri == text.uri:
        place = text.range(span.start, span.end)
    else:
        extends = next((key for key in keys_of(text.text).inside if key.name == "extends"), None)
        place, edits = text.range(extends.start, extends.end) if extends else text.range(0, 0), ()
        message, others = (
            f"in {found.file}: " * bool(span) + message,
            [(span, label or "here"), *others] if span else others,
        )
    fix: Any = (
        {"title": found.help or "Fix", "edits": [[*_ends(one.span), one.text] for one in edits]} if edits else None
    )
    information = [types.DiagnosticRelatedInformation(text.location(one), words) for one, words in others]
    return types.Diagnostic(
        place, message, _SEVERITIES[found.severity], found.code, None, "cardrules", None, information or None, fix
    )


def _ends(span: Span) -> tuple[int, int]:
    return span.start, span.end


def quick_fix(found: types.Diagnostic, text: Text) -> types.CodeAction:
    assert isinstance(found.data, dict)
    edits = [types.TextEdit(text.range(start, end), new) for start, end, new in found.data["edits"]]
    title = found.data["title"][:1].upper() + found.data["title"][1:]
    return types.CodeAction(title, types.CodeActionKind.QuickFix, [found], edit=types.WorkspaceEdit({text.uri: edits}))
