import pytest

from cardrules._authoring import validate


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """What trial play finds must not depend on how busy the machine is."""
    monkeypatch.setattr(validate, "PATIENCE", 600)


@pytest.fixture
def few_choices(monkeypatch):
    """Of the inherited options, trial play tries only `deck`. Each further choice costs a compilation."""
    every = validate.other_choices

    def few(rules):
        return [(one, value) for one, value in every(rules) if one.name == "deck" or not one.entry.origin.bundled]

    monkeypatch.setattr(validate, "other_choices", few)
