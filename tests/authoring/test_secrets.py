import pytest

from cardrules._authoring.validate import validate

HOLDER = "first(seats where AS in hand)"


def whist(step, more=""):
    counters = "counters: {note: {}}\nscoring: {note: {when: any(won), points: note}}\n" * ("note" in step)
    return f"extends: whist\n{counters}{more}steps:\n  own:\n    before: play\n    {step}\n"


def told(rule_file, text):
    """A trial of one round, which is too little to meet a rare case."""
    found = validate(rule_file(text), 1, every_choice=False).diagnostics
    return [(one.code, one.line, one.message) for one in found if one.code in ("hidden-cards", "gives-away")]


@pytest.mark.parametrize(
    ("base", "looked_at", "named"),
    [
        ("whist", "(player + 1).hand", "another player's `hand`"),
        ("whist", "partner.hand", "another player's `hand`"),
        ("whist", "dealer.hand", "another player's `hand`"),
        ("whist", "neighbours(player + 3)", "another player's `hand`"),
        ("briscola", "stock", "the cards of `stock`"),
    ],
)
def test_moves_that_depend_on_hidden_cards_however_rarely(rule_file, base, looked_at, named):
    text = f"extends: {base}\nchange:\n  rules:\n    playable: inherited where count({looked_at} where rank == A) < 5\n"
    ((code, line, message),) = told(
        rule_file, text + "rules:\n  neighbours(seat): seat.hand\n" * ("(p" in looked_at[2:])
    )
    assert code == "hidden-cards" and named in message and line in (4, 6)


@pytest.mark.parametrize(
    "condition",
    [
        "count(partner.hand) < 14",
        "count((player + 4).hand where rank == A) < 5",
        "count(dealer.won where rank == A) < 5",
        "count((hand of seats) where rank == A) < 5",
    ],
)
def test_what_a_player_can_know_is_no_secret(rule_file, condition):
    assert told(rule_file, f"extends: whist\nchange:\n  rules:\n    playable: inherited where {condition}\n") == []


@pytest.mark.parametrize(
    ("step", "public"),
    [
        (f"do: set player to {HOLDER}", "who is asked to move"),
        ("do: set note to count(hand where rank == A)", "`note`"),
        ("do: add 1 to note when AS in hand", "`note`"),
        ("when: AS in hand\n    do: add 1 to note", "`note`"),
        ("when: AS in hand\n    do: set player to player + 1", "who is asked to move"),
    ],
)
def test_something_public_that_depends_on_hidden_cards(rule_file, step, public):
    ((code, _, message),) = told(rule_file, whist(step))
    assert code == "gives-away" and message.startswith(f"{public} is public") and "`hand`" in message
    assert told(rule_file, whist(f"reveals: true\n    {step}")) == []


@pytest.mark.parametrize(
    "step",
    [
        "do: set note to count(hand)",
        "each: player\n    do: [show hand where rank == A, 'add count(hand where rank == A) to note']",
        "do: redeal when any(seats where empty(hand where suit == S))",
    ],
)
def test_sizes_shown_cards_and_a_void_deal_give_nothing_away(rule_file, step):
    assert told(rule_file, whist(step)) == []


def test_a_secret_move_must_not_be_noted_in_public(rule_file):
    text = (
        "extends: whist\nzones: {aside: {owner: player, seen_by: owner}}\ncounters: {note: {holds: suit}}\n"
        "moves: {hide: {card: hand, secret: true, do: [move card to aside, set note to card.suit]}}\n"
        "steps: {hiding: {before: play, each: player, do: choose hide}}\n"
        "scoring: {note: {when: note == S and AS in won}}\n"
    )
    ((code, line, message),) = told(rule_file, text)
    assert (code, line) == ("gives-away", 4) and "which this move keeps secret" in message


def test_a_step_does_not_vouch_for_what_a_variant_puts_in_it(rule_file):
    rule_file(whist(f"reveals: true\n    do:\n      inner: set player to {HOLDER}"), "base.yaml")
    text = "extends: base.yaml\nsteps:\n  more: {after: inner, do: set player to first(seats where KS in hand)}\n"
    assert [(code, line) for code, line, _ in told(rule_file, text)] == [("gives-away", 3)]


def test_a_peek_that_play_meets_is_an_error_unless_it_is_meant(rule_file):
    text = "extends: whist\nchange:\n  moves:\n    play: {%scard: (hand where AS in partner.hand) otherwise playable}\n"
    (found,) = validate(rule_file(text % ""), 40, every_choice=False).diagnostics
    assert (found.severity, found.code, found.line) == ("error", "hidden-cards", 4) and "`hand`" in found.message
    assert validate(rule_file(text % "reveals: true, "), 40, every_choice=False).sound


ASIDE = "zones: {aside: {owner: player, seen_by: owner}}\n"


@pytest.mark.parametrize(
    "text",
    [
        whist(f"do: [show first(dealer.hand), set player to {HOLDER}]"),
        whist("do: set player to first(seats where count(hand + AS) == count(hand))"),
        whist("do: show hand of opponents") + f"  next: {{after: own, do: set player to {HOLDER}}}\n",
        whist("each: player\n    do: move first(hand where rank == A) to aside", ASIDE),
        whist("do: [move first(hand) to aside, add 1 to note when AS in (hand of seats)]", ASIDE),
        "extends: whist\nmatch: {first_player: if top(stock).suit == D then dealer else inherited}",
    ],
)
def test_secrets_that_are_told_in_a_roundabout_way(rule_file, text):
    assert "gives-away" in [found.code for found in validate(rule_file(text), 0).diagnostics]


def test_hiding_a_zone_that_the_base_reads(rule_file):
    step = "do: [move first(hand) to kitty, add count(kitty where rank == A) to note]"
    rule_file(whist(step, "zones: {kitty: {seen_by: all}}\n"), "base.yaml")
    text = "extends: base.yaml\nchange: {zones: {kitty: {seen_by: nobody}}}\n"
    ((code, _, message),) = told(rule_file, text)
    assert code == "gives-away" and "`kitty`" in message


def test_every_move_that_one_rule_bears_on_is_named(rule_file):
    text = "extends: scopa\nchange:\n  rules:\n    playable: hand where count(stock where rank == A) < 5\n"
    (found,) = validate(rule_file(text), 0).diagnostics
    assert "the move `capture` and the move `trail`" in found.help


def test_deeply_nested_calls_are_read_once(rule_file):
    nested = "f(" * 30 + "inherited" + ")" * 30
    text = (
        f"extends: whist\nrules:\n  f(x): if count(x) > 20 then none else x\nchange: {{rules: {{playable: {nested}}}}}"
    )
    assert validate(rule_file(text), 0).sound


SEALED = "counters: {bid: {owner: player, secret: true}, seen: {}}\nscoring: {seen: {points: seen + bid}}\n"


@pytest.mark.parametrize(
    ("steps", "codes"),
    [
        ("{each: player, do: show bid}, add sum(bid of seats) to seen", []),
        ("{each: side, do: show bid}, add sum(bid of seats) to seen", ["gives-away"]),
        ("{each: player, do: add 1 to bid when AS in hand}", []),
        ("{each: player, do: show bid}, add 1 to bid when AS in hand", ["gives-away"]),
    ],
)
def test_a_secret_counter_is_open_only_where_it_has_been_shown(rule_file, steps, codes):
    assert [code for code, _, _ in told(rule_file, whist(f"do: [{steps}]", SEALED))] == codes


def test_a_union_is_empty_by_the_sizes_of_its_parts(rule_file):
    rules = "extends: briscola\nchange:\n  moves:\n    play: {when: any(stock + playable)}\n"
    assert told(rule_file, rules) == []
