import pytest

from authoring.corpus import TOPICS, output_of, read_cases

CASES = [case for topic in TOPICS for case in read_cases(topic)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_a_mistake_gets_its_diagnostic(case, tmp_path, few_choices):
    assert output_of(case, tmp_path) == case.output


def test_one_mistake_gives_one_diagnostic():
    several = [case.title for case in CASES if case.output.count("  --> ") > 1]
    assert several == ["headings with capitals", "independent mistakes", "a wrong heading beside another mistake"]


def test_every_diagnostic_points_into_a_file_of_the_authors():
    assert not [case.title for case in CASES if "--> (bundled)" in case.output]
