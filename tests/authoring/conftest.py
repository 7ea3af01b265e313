import pytest

from cardrules._authoring import validate
from cardrules._authoring.doubts.case import MANY_ROUNDS


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """What trial play finds must not depend on how busy the machine is."""
    monkeypatch.setattr(validate, "PATIENCE", 600)


@pytest.fixture
def few_choices(monkeypatch):
    """Of the inherited options, trial play tries only `deck`. It plays no more rounds than it must."""
    every = validate.other_choices

    def few(*given):
        return [(one, value) for one, value in every(*given) if one.name == "deck" or not one.entry.origin.bundled]

    monkeypatch.setattr(validate, "other_choices", few)
    monkeypatch.setattr(validate, "NATIVE_ROUNDS", MANY_ROUNDS)
