"""Loading trusts the bundled files, so the checks that it skips are made here."""

import pytest

from cardrules_dsl.diagnostics.findings import Report
from cardrules_dsl.diagnostics.source import Source, decode
from cardrules_dsl.reading.files import games_folder
from cardrules_dsl.reading.nodes import Mapping, Scalar
from cardrules_dsl.reading.shape import check_shape
from cardrules_dsl.reading.yaml_reader import Reader

FILES = sorted(games_folder().rglob("*.yaml"))


def spelt_out(node):
    if isinstance(node, Scalar):
        return node.span, node.text, node.style
    parts = [part for pair in node.pairs() for part in pair] if isinstance(node, Mapping) else node.items
    return node.span, [spelt_out(part) for part in parts]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_bundled_file_needs_no_mending_and_reads_alike_with_either_parser(path):
    source, report = Source(path.name, decode(path.read_bytes())), Report()
    root = Reader(source, report).read()
    if "words" not in path.relative_to(games_folder()).parts:
        check_shape(root, report)
    assert report.found == [] and spelt_out(root) == spelt_out(Reader(source, report).read(trusted=True))
