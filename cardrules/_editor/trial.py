"""Trial play and the examples, for a file that was saved. It runs as a process of its own, which can be killed."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress

from lsprotocol import types
from lsprotocol.converters import get_converter

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.loading import read_rules
from cardrules_dsl.reading.files import Unsaved

from .._api.examples import run_examples
from .._authoring.validate import validate
from .findings import as_protocol
from .texts import Text


def _failed_examples(text: Text, unsaved: Unsaved) -> Iterator[types.Diagnostic]:
    with suppress(RulesError):
        for outcome in run_examples(read_rules(text.path, unsaved)):
            for wrong in outcome.mismatches:
                message = (
                    f"the example `{outcome.title.text}` fails\nexpected: {wrong.expected}\nactual: {wrong.actual}"
                )
                place = text.range(wrong.span.start, wrong.span.end)
                yield types.Diagnostic(place, message, types.DiagnosticSeverity.Error, source="cardrules")


def main() -> None:
    """Read the text and the other unsaved ones, and write the diagnostics and what the trial says."""
    given = json.load(sys.stdin)
    text, unsaved = Text(*given["text"]), given["unsaved"]
    verdict = validate(text.path, unsaved=unsaved)
    found = [*(as_protocol(one, text) for one in verdict.diagnostics), *_failed_examples(text, unsaved)]
    json.dump({"diagnostics": get_converter().unstructure(found), "said": verdict.said()}, sys.stdout)


if __name__ == "__main__":
    main()
