"""The two promises: what each release did, a later one still does."""

import json
from pathlib import Path

import pytest

from released import observing


def cases():
    for recording in sorted(Path(__file__).parent.glob("*/cases.jsonl")):
        keys = json.loads(recording.with_name("keys.json").read_text(encoding="utf-8"))
        for case in map(json.loads, recording.read_text(encoding="utf-8").splitlines()):
            own = {key for bit, key in enumerate(keys) if int(case["keys"], 16) >> bit & 1}
            yield pytest.param(recording.parent, case, own, id=f"{recording.parent.name} {case['given'][0][:40]}")


@pytest.mark.parametrize(("folder", "case", "keys"), list(cases()))
def test_it_is_as_it_was_released(folder, case, keys, monkeypatch):
    monkeypatch.chdir(folder)
    exact, gaining = getattr(observing, f"of_{case['kind']}")(*case["given"])
    assert keys <= observing.keys_in(gaining)
    digests = {name: observing.digest(data) for name, data in observing.cut_to(keys, gaining).items()}
    assert exact | digests == case["seen"]


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*/saves/*.json")), ids=lambda path: path.stem)
def test_a_released_save_replays(cli, path):
    assert cli("replay", path).out.splitlines()[-1].startswith("Checked: ")
