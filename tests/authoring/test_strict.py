"""All that the project offers as a model passes `validate --strict`. The slow suite plays it as long as users do."""

import re

import pytest

from cardrules._authoring.validate import validate
from helpers import EXAMPLES, GAMES, ROOT, sampled

RECIPES = dict(re.findall(r'```yaml title="(.+)"\n((?:.*\n)*?)```', (ROOT / "docs/cookbook.md").read_text("utf-8")))
DEAR = {"cassino", "coinche", "crazy-eights", "gin-rummy", "skat", "tarot"}
DEPTHS = [pytest.param(False, id="brief"), pytest.param(True, id="whole", marks=pytest.mark.slow)]


def findings(file, is_whole):
    verdict = validate(file) if is_whole else validate(file, 200, every_choice=False)
    return [str(found) for found in verdict.diagnostics]


@pytest.mark.parametrize("is_whole", DEPTHS)
@pytest.mark.parametrize("file", sampled([*GAMES, *EXAMPLES], {*GAMES, *EXAMPLES} - DEAR))
def test_games_and_examples(file, is_whole):
    assert findings(file, is_whole) == []


@pytest.mark.parametrize("is_whole", DEPTHS)
@pytest.mark.parametrize("name", RECIPES)
def test_recipes(name, is_whole, rule_file):
    files = {name: rule_file(text, name) for name, text in RECIPES.items()}
    assert findings(files[name], is_whole) == []


@pytest.mark.parametrize("name", sorted(DEAR))
def test_games_that_are_dear_to_play_are_at_least_read(name):
    assert validate(name, 0, every_choice=False).diagnostics == []


def test_the_trial_stays_within_the_limit_on_work_where_play_does():
    assert validate("belote", 4, {"declarations": "true"}, every_choice=False).diagnostics == []
