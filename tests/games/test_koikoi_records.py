"""Replays match records of https://github.com/guansanghai/KoiKoi-AI from the folder CARDRULES_KOIKOI_RECORDS."""

import json
import os
from pathlib import Path

import pytest

from helpers import game

FOLDER = os.environ.get("CARDRULES_KOIKOI_RECORDS")
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()

pytestmark = pytest.mark.skipif(not FOLDER, reason="CARDRULES_KOIKOI_RECORDS is not set")


def ids(cards):
    return [f"{MONTHS[month - 1]}{number}" for month, number in cards]


def numbered(record, prefix):
    return [record[f"{prefix}{n}"] for n in range(1, 1 + sum(key.startswith(prefix) for key in record))]


def deck(basic):
    """The dealer's hand, the other hand, the field, and the stock, which the records draw from its end."""
    dealer = basic["Dealer"]
    return ids(
        basic[f"initHand{dealer}"] + basic[f"initHand{3 - dealer}"] + basic["initBoard"] + basic["initPile"][::-1]
    )


def settle(match, card, collected):
    wanted = ids([card]), set(ids(collected)) - set(ids([card]))
    fitting = [move for move in match.moves() if (list(move.cards), set(move.takes)) == wanted]
    assert len(fitting) == 1, f"{wanted} is not among {match.moves()}"
    match.play(fitting[0])


def replay_round(match, round):
    basic, finished = round["basic"], len(match.rounds)
    assert match.dealer == basic["Dealer"] - 1
    for turn in numbered(round, "turn"):
        assert (match.player, len(match.rounds)) == (turn["playerInTurn"] - 1, finished)
        last_card = len(match.cards("hand", match.player)) == 1
        settle(match, turn["discardCard"], turn["collectCard"])
        settle(match, turn["drawCard"], turn["collectCard2"])
        asked = {move.name for move in match.moves()} == {"stop", "koi-koi"}
        assert asked == (turn["isKoiKoi"] is not None and not last_card)
        if asked:
            match.play("koi-koi" if turn["isKoiKoi"] else "stop")
    assert [round.points for round in match.rounds[finished:]] == [[basic["player1RoundPts"], basic["player2RoundPts"]]]


def replay(record):
    rounds, result = numbered(record["record"], "round"), record["result"]
    decks = [deck(round["basic"]) for round in rounds]
    match = game("koikoi-guan").start(seed=0, dealer=rounds[0]["basic"]["Dealer"] - 1, decks=decks)
    for round in rounds:
        replay_round(match, round)
    assert match.over
    assert match.scores == [result["player1EndPts"], result["player2EndPts"]]
    assert match.winners == {0: [0, 1], 1: [0], 2: [1]}[result["gameWinner"]]


def test_every_recorded_match_replays_with_the_same_scores():
    paths = sorted(Path(FOLDER).glob("*.json"))
    assert paths, f"{FOLDER} holds no records"
    for path in paths:
        try:
            replay(json.loads(path.read_text(encoding="utf-8")))
        except AssertionError as error:
            error.add_note(f"in {path.name}")
            raise
