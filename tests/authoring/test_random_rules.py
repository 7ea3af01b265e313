"""Random well-typed house rules: each is a game that plays, or gets a diagnostic."""

import random
from itertools import islice

import pytest

import cardrules
from cardrules._authoring.rules_sheet import rules_sheet
from cardrules._authoring.validate import validate
from cardrules_dsl.diagnostics.source import Source
from cardrules_dsl.loading import read_rules
from cardrules_dsl.merging.one_file import merged_text
from cardrules_interpreter.engine import Fault, Level, Stop
from cardrules_interpreter.running.calling import Purpose, caller_of
from helpers import grown, program_of, random_play

FORMS = {
    "NUMBER": "0 | 1 | 3 | -2 | n | own | rate | score | round | round_score | sweeps ; (<NUMBER> + <NUMBER>)"
    " | (<NUMBER> * <NUMBER>) | (<NUMBER> / <NUMBER>) | (<NUMBER> mod <NUMBER>) | count(<CARDS>) | count(<CATCHES>)"
    " | count(<SEATS>) | count(<SUITS>) | <CARD>.value | <SEAT>.own | sum(<NUMBER> of <SEATS>) | sum(value of <CARDS>)"
    " | max(<NUMBER> of <CARDS>) | min(<NUMBER> of <SUITS>) | depth(<CARD>, pile) | order(<SUIT>, <SUITS>)"
    " | order(<SEAT>, <SEATS>) | max(it of <NUMBERS>) | highest(it * it of <NUMBERS>) | twice(<NUMBER>)"
    " | (if <TRUTH> then <NUMBER> else <NUMBER>)",
    "TRUTH": "true | false | flag | on ; (<NUMBER> < <NUMBER>) | (<NUMBER> == <NUMBER>) | (<TRUTH> and <TRUTH>)"
    " | (<TRUTH> or <TRUTH>) | (not <TRUTH>) | any(<CARDS>) | empty(<CATCHES>) | any(<SEATS>) | (<CARD> in <CARDS>)"
    " | (<SEAT> == <SEAT>) | (<SEAT>.side == side) | (<SUIT> in <SUITS>) | (<SEAT> in <SEATS>) | (<TRUTH> == <TRUTH>)"
    " | all(<TRUTH> of <SEATS>) | (<NUMBER> in <NUMBERS>) | (<CARD> == none) | same(<TRUTH>)",
    "CARD": "7D | kept | top(pile) | bottom(stock) ; first(<CARDS>) | highest(<NUMBER> of <CARDS>)"
    " | (<CARD> otherwise <CARD>) | (if <TRUTH> then <CARD> else none) | same(<CARD>)",
    "CARDS": "hand | table | won | pile | noted | all_cards ; (<CARDS> + <CARDS>) | (<CARDS> - <CARD>) | <SEAT>.hand"
    " | (<CARDS> where <TRUTH>) | (<CARDS> where suit == <SUIT>) | (<CARDS> where value > <NUMBER>) | same(<CARDS>)"
    " | (<CARDS> of <SEATS>) | (<CARDS> of <CARDS>) | lowest(value of <CARDS>, <NUMBER>) | (<CARDS> otherwise <CARDS>)"
    " | (if <TRUTH> then <CARDS> else none) | (<CARDS> - [<CARD>, <CARD>])",
    "CATCHES": "singles(table) ; singles(<CARDS>) | groups(value of table, <NUMBER>) | fewest(<CATCHES>)"
    " | combined(singles(table)) | (<CATCHES> + <CATCHES>) | (<CATCHES> otherwise <CARDS>) | same(<CATCHES>)"
    " | (<CATCHES> where count(it) > <NUMBER>) | (<CATCHES> where <TRUTH>) | (if <TRUTH> then <CATCHES> else none)",
    "SEAT": "player | dealer | to_move | last_taker ; (<SEAT> + <NUMBER>) | first(<SEATS>) | same(<SEAT>)"
    " | highest(<NUMBER> of <SEATS>) | (<SEAT> otherwise <SEAT>) | (if <TRUTH> then <SEAT> else nobody)",
    "SEATS": "seats | sides | opponents ; around(<SEAT>) | (<SEATS> where <TRUTH>) | same([<SEAT>, <SEAT>])"
    " | (<SEATS> otherwise <SEATS>) | (if <TRUTH> then <SEATS> else <SEATS>) | same(<SEATS>)",
    "SUIT": "D | trump ; <CARD>.suit | first(<SUITS>) | (<SUIT> otherwise <SUIT>) | lowest(<NUMBER> of <SUITS>)",
    "SUITS": "suits ; (<SUITS> where it != <SUIT>) | same([<SUIT>, H]) | (if <TRUTH> then <SUITS> else <SUITS>)",
    "NUMBERS": "same([1, 2]) ; same([<NUMBER>, <NUMBER>]) | (<NUMBERS> where it > <NUMBER>)",
    "ZONE": "table | pile | hand | won | stock ; <SEAT>.hand",
    "ACTION": "show table ; move <CARDS> to <ZONE> | move <CARDS> under pile | move <CARD> into stock"
    " | deal <NUMBER> to <ZONE> | deal 1 from pile to each won | show <CARDS> to <SEAT> | set n to <NUMBER>"
    " | add <NUMBER> to <SEAT>.own | set flag to <TRUTH> | set kept to <CARD> | add <CARDS> to noted"
    " | set trump to <SUIT> | set player to <SEAT> | set dealer to <SEAT> | end round when <TRUTH>"
    " | end extra when <TRUTH> | repeat extra when <TRUTH> | redeal when <TRUTH>",
    "STEP": "'<ACTION>' ; '<ACTION>' | [<STEP>, <STEP>] | {when: '<TRUTH>', do: <STEP>} | {each: player, do: <STEP>}"
    " | {each: player, until: '<TRUTH>', do: <STEP>}",
    "OFFER": "do: [] ; card: '<CARDS>' | card: hand, takes: '<CATCHES>' | takes: '<CATCHES>' | names: '<SUITS>'"
    " | names: '<NUMBER> to <NUMBER>' | card: hand, secret: true, names: '<NUMBERS>'",
}
TEXT = """\
extends: families/fishing
options: {rate: {default: 2}, on: {default: true}}
zones: {pile: {seen_by: all, ordered: true}}
counters: {n: {}, own: {owner: player}, flag: {start: false}, kept: {holds: card}, noted: {holds: cards},
  trump: {holds: suit}}
attributes: {value: 'order(rank, ranks)'}
rules: {twice(x): 2 * x, same(x): x}
match: {over: true}
"""
PARTS = [
    "steps: {extra: {after: deal, do: <STEP>}}",
    "steps: {extra: {after: keep_card, do: <STEP>}}",
    "steps: {extra: {before: play_card, when: '<TRUTH>', do: [<STEP>, {each: player, do: choose odd or rest}]}}\n"
    "moves: {rest: {}, odd: {<OFFER>, when: '<TRUTH>', prompt: Well, do: <STEP>}}",
    "change: {rules: {playable: '<CARDS> otherwise hand', captures(card): '<CATCHES>'}}",
    "scoring: {one: {when: '<TRUTH>', points: '<NUMBER>', best_of: a}, two: {most: '<NUMBER>', best_of: a}}\n"
    "settling: {three: {becomes: {by: '<NUMBER>', 0 1: '<NUMBER>', -2: total, else: '<NUMBER>'}}}",
]


def story(game):
    moves = []
    try:
        for match in islice(random_play(game.start(seed=1)), 30):
            moves += map(str, match.moves())
    except cardrules.RulesError as error:
        moves.append(error.diagnostics[0].code)
    return moves


def check_builds(game):
    """Straight through, a move at a time, watched or not: each build plays the same match, or meets the same fault."""

    def tally(use, entries):
        series = game._engine.series(entries, 1, False)
        sums = series.blank_tally().sums
        try:
            caller_of(
                program_of(game), Purpose(use, "play_random_matches" if use == "random" else "play_matches"), False
            ).call(program_of(game).blank_core(), 1, 0, 1, series.kinds, 0, sums, stop=Stop())
        except Fault as fault:
            return fault.site.message
        return sums

    def by_the_api(name):
        series = game._engine.series([None], 1, False)
        counted, bot = series.blank_tally(), cardrules.bot(name)
        try:
            match = game.start(series.seed_of(0))
            while not match.over:
                match.play(bot.choose(match.view(match.player), match._position.seed_for_bot()))
        except cardrules.RulesError as error:
            return error.diagnostics[0].message
        series.count(0, iter(match._position.indexes(0)), counted)
        return counted.sums

    assert tally("random", [Level("random")]) == tally("bots", [Level("random")]) == by_the_api("random")
    assert tally("bots", [Level("greedy")]) == by_the_api("greedy")


def check_rules(seed, path):
    chance = random.Random(seed)
    path.write_text(TEXT + grown(chance.choice(PARTS), FORMS, chance, chance.randrange(1, 5)).replace("do: [], ", ""))
    codes = {found.code for found in validate(str(path), 1).diagnostics}
    assert not [code for code in codes if code.startswith(("type", "unknown", "syntax", "wrong-a", "wrong-s", "yaml"))]
    try:
        game = cardrules.load(path)
    except cardrules.RulesError:
        return False
    assert rules_sheet(game._engine)
    assert story(cardrules.Game(read_rules(Source("merged", merged_text(game._engine.rules))), {})) == story(game)
    check_builds(game)
    return True


@pytest.mark.parametrize("batch", [0, 1, *(pytest.param(batch, marks=pytest.mark.slow) for batch in range(2, 34))])
def test_random_house_rules(batch, tmp_path):
    loaded = [check_rules(seed, tmp_path / f"random-{seed}.yaml") for seed in range(12 * batch, 12 * batch + 12)]
    assert sum(loaded) >= 6, loaded
