"""Cards and moves as people type them."""

import pytest

import cardrules
from cardrules._api.game import lexicon_of, spelling_of
from cardrules._words.language import known_languages, language, unaccented
from helpers import GAMES, game, history, random_play


@pytest.mark.parametrize(
    ("name", "text", "card"),
    [
        *(("hearts", text, "10H") for text in ("TH", "H10", "10❤️", "10♡", "ten of hearts", "dix de coeur", "10 Co")),
        *(
            ("scopa", text, "7D")
            for text in ("D7", "7 of diamonds", "7 de carreau", "le sept de carreau", "settebello")
        ),
        *(("scopa", text, "QH") for text in ("D♥", "la dame de cœur", "DH", "Queen of Hearts", "Q♥ (8)")),
        *(("scopa", text, "AS") for text in ("1S", "as", "l'as de pique", "AP")),
        ("hearts", "T♠", "10S"),
        ("scopa", "R♦", "KD"),
        ("scopa", "VH", "JH"),
        ("scopa", "as de carreau", "AD"),
        ("briscola", "7 of coins", "7D"),
        ("briscola", "cavalier d’epees", "QS"),
        ("escoba", "12H", "KH"),
        ("koikoi", "Sake Cup", "sep1"),
        ("felifuda", "lune blanche", "kirin1"),
        ("felifuda", "château", "odokuro1"),
        ("felifuda", "COUPE DE SAKE", "komainu1"),
        ("felifuda", "plain Kirin (kirin4)", "kirin4"),
    ],
)
def test_the_usual_notations(name, text, card):
    assert spelling_of(game(name)).cards(text) == [card] == spelling_of(game(name)).cards([text])


def test_several_cards_in_one_text():
    assert spelling_of(game("scopa")).cards("7d+4s, as de cœur et le R♣") == ["7D", "4S", "AH", "KC"]
    assert spelling_of(game("felifuda")).cards("guitare basse guitare micro") == [
        "clementine1",
        "felicya1",
        "superstar1",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [("plain Kirin", "kirin3 or kirin4"), ("ruban bleu", "ashanty2, komainu2 or ryu2"), ("parapluy", "`yatagarasu1`")],
)
def test_a_text_that_is_not_one_card_names_the_candidates(text, message):
    with pytest.raises(ValueError, match=message):
        game("felifuda").position(hand=[text])


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_printed_for_a_card_can_be_typed_back(name):
    for loaded in [game(name), *([game(name, deck="numeric")] if name == "scopa" else [])]:
        for names in (lexicon_of(loaded, language(code)).cards for code in known_languages()):
            for id in loaded.cards:
                twins = [other for other in loaded.cards if names.full(other) == names.full(id)]
                for text in (
                    form(printed)
                    for printed in (names.full(id), names.the(id), names.bare(id), names.brief(id))
                    for form in (str, unaccented, str.upper)
                ):
                    words = text.replace(",", " ").split()
                    assert spelling_of(loaded).next_card(words) == (len(words), tuple(twins)), text


@pytest.mark.parametrize("name", GAMES)
def test_a_move_can_be_typed_as_it_is_offered(name):
    for match in random_play(game(name).start(1), most=30):
        for code in known_languages():
            labels = lexicon_of(match.game, language(code)).move_labels(match.moves())
            for move, label in [*zip(match.moves(), labels, strict=True)][:5]:
                (twin := match.copy()).play(label)
                assert history(twin)[-1] == move


@pytest.mark.parametrize(
    ("name", "text", "move"),
    [
        ("oh-hell", "bid2", "bid 2"),
        ("oh-hell", "annoncer 2", "bid 2"),
        ("oh-hell", "2", "bid 2"),
        ("belote", "passer", "pass"),
    ],
)
def test_calls(name, text, move):
    (match := game(name).start(1)).play(text)
    assert str(history(match)[0]) == move


def test_a_name_that_two_cards_share_is_enough_when_only_one_can_be_meant():
    match = game("felifuda").position(hand=["kirin3 ryu3 ryu4", "hoo3"], table="kirin1 ryu1")
    with pytest.raises(cardrules.IllegalMove, match="ryu3 x ryu1 or ryu4 x ryu1; say which"):
        match.play("plain Ryu")
    match.play("une carte simple Kirin prend la lune blanche")
    assert str(history(match)[0]) == "kirin3 x kirin1"


def test_three_cards_are_three_passes_or_none():
    match = game("hearts").start(1)
    hand, other = match.cards("hand", seat := match.player), match.cards("hand", (match.player + 1) % 4)
    with pytest.raises(cardrules.IllegalMove, match=f"you do not hold {other[0]}"):
        match.play(f"{hand[0]} {hand[1]} {other[0]}")
    assert history(match) == []
    match.play(" ".join(hand[:3]))
    assert match.cards("passed", seat) == hand[:3] and [*map(str, history(match))] == hand[:3]


@pytest.mark.parametrize(
    ("options", "text", "reason"),
    [
        ({}, "6D x 2S 3S", "a catch adds up to the card played"),
        ({}, "6D x 2S 4S", "a pair comes before a sum"),
        ({"fewest_cards": True}, "KD x AS 2S 3S 4S", "the sum of fewest cards comes first"),
        ({"fewest_cards": True}, "KD x 2S 3S", "KD must take 6S 4S"),
    ],
)
def test_a_refusal_gives_the_reason_that_applies(options, text, reason):
    with pytest.raises(cardrules.IllegalMove, match=f"{reason}$"):
        game("scopa", **options).position(hand=["6D KD", "2C"], table="AS 2S 3S 4S 6S").play(text)


def test_score_reads_what_it_prints_and_says_what_it_assumes(cli):
    assert "scope=N/N" in cli("score", "scopa", "7d+4s").out
    assert "Scope 1 0" in " ".join(cli("score", "scopa", "7d+4s", "scope=1/0").out.split())
    out = " ".join(cli("score", "felifuda", "micro chateau", "scores=10/20").out.split())
    assert (
        "This round 5 0 Total 15 20" in out and "Pile 1 is taken to have won the round" in out and "Did not" not in out
    )
    lost = cli("score", "felifuda", "micro chateau", out.rpartition("give ")[2].split()[0].replace("SEAT", "1")).out
    assert "Did not win the round" in lost and "taken to have" not in lost
    assert "Cette manche" in cli("score", "scopa", "R♦ D♥", "reste", "--lang", "fr").out
    assert cli("eval", "scopa", "count(hand)", "hand=dame de cœur, 7 of clubs").out == "2\n"


@pytest.mark.parametrize(
    "text", ["take 4c with 4s", "Take the 4♣", "Prendre le 4♣", "je prends le 4♣ avec le 4♠", "play 4s", "4P"]
)
def test_a_catch_can_be_typed_with_its_verb_first(text):
    match = game("scopa").position(hand=["4S 2D", "2C"], table="4C KD")
    match.play(text)
    assert sorted(match.cards("won", 0)) == ["4C", "4S"]
    with pytest.raises(cardrules.IllegalMove, match="you cannot take KD"):
        match.play("take KD")


@pytest.mark.parametrize(
    ("text", "move"), [("prendre à cœur", "take H"), ("je prends", "take H"), ("je passe", "pass")]
)
def test_a_call_can_be_typed_as_it_is_spoken(text, move):
    match = game("belote").start(4)
    match.play(text)
    assert [*map(str, history(match))] == [move]


def test_french_initials_that_fit_several_suits_are_not_guessed():
    with pytest.raises(ValueError, match="could be KD, KH or KC"):
        game("whist").position(hand=["RC"])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["rules", "belotte"], "ni jeu ni fichier de règles `belotte`"),
        (["play", "scopa", "--set", "napola=oui"], "`napola` vaut false ou true"),
        (["play", "scopa", "--set", "but=3"], "pas d'option `but`"),
        (["score", "belote", "KH", "le reste", "atout=bleu"], "`atout` vaut D, H, S ou C"),
        (["score", "scopa", "7D", "truc=1"], "scope=N/N"),
    ],
)
def test_a_players_mistake_on_the_command_line_is_answered_in_their_words(cli, arguments, said):
    ran = cli(*arguments, "--lang", "fr")
    assert ran.status == 2 and said in ran.err
