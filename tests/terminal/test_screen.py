import asyncio
import re
import threading

import pytest
from textual.widgets import Input, Select

import cardrules
from cardrules._table.sitting import Sitting
from cardrules._terminal.screen.app import TableApp
from cardrules._terminal.screen.menu import MenuApp
from cardrules._terminal.screen.pages import Page
from cardrules._words.language import language
from helpers import GAMES, game, history, sampled


def on_screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until_waiting(app):
    for _ in range(20_000):
        if app.listening or (isinstance(app.screen, Page) and app.screen.is_mounted):
            return
        await asyncio.sleep(0.001)
    raise AssertionError("the table never asks for anything")


def now(app):
    return cardrules.Match(app.sitting.game, app.sitting.position)


def at_table(match, script, seats=("human", "random"), size=(80, 24), pace=0, code="en", names=()):
    lineup = [seats[min(seat, len(seats) - 1)] for seat in range(match.game.players)]
    app = TableApp(Sitting(match, lineup, language=language(code), names=names), pace)

    async def run():
        async with app.run_test(size=size) as pilot:
            await until_waiting(app)
            await pilot.pause()
            await script(app, pilot)

    asyncio.run(run())


@pytest.fixture(autouse=True)
def quick_pilot(monkeypatch):
    """The pilot otherwise waits for the processor to fall idle after each key."""

    async def briefly(*arguments):
        await asyncio.sleep(0)

    monkeypatch.setattr("textual.pilot.wait_for_idle", briefly)
    monkeypatch.setattr("textual.app.wait_for_idle", briefly)


def places(app):
    return dict(app.table.felt.canvas.places)


async def click(app, pilot, what):
    widget, place = (
        (app.table.choices, app.table.choices.places[what])
        if isinstance(what, int)
        else (app.table.felt, places(app)[what])
    )
    assert await pilot.click(widget, offset=(place.x + 1, place.y + (place.height > 1)))


def assert_nothing_hidden(app):
    match = now(app)
    seen = set(re.findall(r"[\w.]+", str(match.view(app.viewer).to_dict())))
    hidden = [card for card in match.game.cards if card not in seen]
    assert not {*hidden} & places(app).keys()
    if not match.rounds and not match.game._engine.rules.deck.looks["class"]:
        names = "|".join(re.escape(app.scene["faces"][card]["name"]) for card in hidden)
        assert not (hidden and re.findall(rf"(?<!\d)(?:{names})", app.table.felt.render().plain))


async def pick(app, pilot, wanted, mouse):
    def offered():
        return [choice["text"] for choice in app.picker.choices]

    if mouse:
        for card in wanted.cards:
            await click(app, pilot, card)
        await pilot.pause()
        if app.picker.wanted == 1:
            await click(app, pilot, offered().index(str(wanted)))
        return
    while str(wanted) not in offered():
        await pilot.press("left")
    while app.picker.move["text"] != str(wanted):
        await pilot.press("down")
    await pilot.press("enter")


@pytest.mark.parametrize(("mouse", "code"), [(False, "en"), (True, "fr")], ids=["keys", "mouse"])
@pytest.mark.parametrize(
    ("name", "options"),
    [("scopa", {"target": 3}), ("felifuda", {"rounds": 2}), ("hearts", {"target": 14}), ("belote", {"target": 170})],
)
def test_a_whole_match(name, options, mouse, code):
    match, sheets = game(name, **options).start(2), []

    async def script(app, pilot):
        while not (now(app).over and app.listening):
            if isinstance(app.screen, Page):
                sheets.append(on_screen(app))
                await (pilot.click(offset=(40, 12)) if mouse else pilot.press("enter"))
            else:
                assert_nothing_hidden(app)
                made, wanted = len(app.sitting.chronicle.moments), now(app).moves()[-app.picker.wanted :]
                for move in wanted:
                    await pick(app, pilot, move, mouse)
                if wanted[1:]:
                    await (click(app, pilot, 0) if mouse else pilot.press("enter"))
                await pilot.pause()
                await until_waiting(app)
                assert history(now(app))[made - 1 :][: len(wanted)] == wanted
            await until_waiting(app)
            await pilot.pause()
        assert {"en": "the match", "fr": "la partie"}[code] in on_screen(app).lower()
        assert len(sheets) == len(now(app).rounds)

    at_table(match, script, code=code)
    assert sheets and all({"en": "This round", "fr": "Cette manche"}[code] in sheet for sheet in sheets)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_opens_and_fits_80_by_24(name):
    async def script(app, pilot):
        assert_nothing_hidden(app)
        assert places(app).keys() >= set(now(app).cards("hand", 0))
        assert app.table.choices.region.bottom < 24 and app.query_one("#cloth").max_scroll_y == 0
        assert all(place.right <= 80 for place in places(app).values())
        await pilot.press("s")
        await pilot.pause()
        assert "Le décompte" in on_screen(app) and isinstance(app.screen, Page)

    at_table(game(name).start(1), script, code="fr")


@pytest.mark.parametrize("name", sampled(quick=("cassino", "cribbage", "skat")))
def test_a_round_of_every_game_is_played_by_keys(name):
    async def script(app, pilot):
        while not isinstance(app.screen, Page):
            assert_nothing_hidden(app)
            made, wanted = len(app.sitting.chronicle.moments), cardrules.bot("greedy").choose(now(app).view(0), 1)
            wanted = next((move for move in now(app).moves() if move.name == "build"), wanted)
            if app.picker.wanted > 1:
                while not app.picker.is_complete:
                    await pilot.press("space", "right")
                await pilot.press("enter")
            else:
                await pick(app, pilot, wanted, mouse=False)
            await pilot.pause()
            await until_waiting(app)
            await pilot.pause()
            assert len(app.sitting.chronicle.moments) > made
        for _ in range(200):
            if "This round" not in on_screen(app):
                await pilot.pause(0.01)
        assert "This round" in on_screen(app)

    at_table(game(name).start(2), script, seats=("human", "greedy"))


def states(app, cards):
    return {card: app.picker.marks().states.get(card, "plain") for card in cards.split()}


def test_a_card_lights_up_its_catches_and_a_click_chooses_between_them():
    table = "AC 3H 4S 5D JS"
    match = game("scopa").position(hand=["QH KD", "KS KC"], table=table)

    async def script(app, pilot):
        assert states(app, table) == {"AC": "lit", "3H": "lit", "4S": "lit", "5D": "takeable", "JS": "plain"}
        await click(app, pilot, "5D")
        await pilot.pause()
        assert states(app, table) == {"AC": "takeable", "3H": "lit", "4S": "takeable", "5D": "lit", "JS": "plain"}
        await pilot.press("enter")
        await until_waiting(app)
        assert sorted(now(app).cards("won", 0)) == ["3H", "5D", "QH"]
        await pilot.press("u")
        await until_waiting(app)
        assert now(app).cards("won", 0) == []

    at_table(match, script)


@pytest.mark.parametrize(("name", "next_seat"), [("whist", "left"), ("belote", "right")])
def test_a_barred_card_says_why_and_the_finished_trick_lies_before_its_players(name, next_seat):
    match = game(name).position(player=1, hand=["7H 8S", "AH KH", "8H 9H", "10H JH"], counters={"trump": "D"})

    async def script(app, pilot):
        await pilot.press("right")
        await pilot.pause()
        assert "The 8♠ cannot be played: you must follow suit" in on_screen(app)
        app.pace = 60
        await pilot.press("left", "enter")
        await pilot.pause()
        lead, opposite, last, own = (places(app)[move.cards[0]] for move in history(now(app)))
        assert now(app).cards("table") == [] and re.search(r"★ +\w+ wins the trick", on_screen(app))
        assert opposite.x == own.x and opposite.y < lead.y == last.y < own.y
        assert (lead.x < own.x < last.x) if next_seat == "left" else (last.x < own.x < lead.x)

    at_table(match, script)


def test_three_cards_are_passed_as_one_choice_and_taken_back_as_one():
    match = game("hearts").start(1, dealer=3)

    async def script(app, pilot):
        await pilot.press("space", "right", "space", "space", "right", "space", "right", "space")
        assert history(now(app)) == [] and len(chosen := app.picker.gathered) == 3
        await pilot.press("enter")
        await until_waiting(app)
        assert [move.cards[0] for move in history(now(app))[:3]] == chosen
        await pilot.press("u")
        await until_waiting(app)
        assert history(now(app)) == []
        await pilot.press("h")
        await until_waiting(app)
        assert app.picker.is_complete

    at_table(match, script)


def test_the_panel_says_what_a_yaku_lacks_and_won_cards_are_in_view():
    match = game("koikoi").position(hand=["jan3", "feb3"], won=["boar deer apr2 may2 jun2", "moon"])

    async def script(app, pilot):
        for words in ("Ino-shika-chō, 5 points:", "Tan, 1 point: 2 more ribbons", "Tsukimi-zake, out of reach"):
            assert words in on_screen(app)
        assert re.search(r"Ribbon ×3 +Red ×2 Blue", on_screen(app)) and re.search(r"Bright ×1 +Moon", on_screen(app))

    at_table(match, script, size=(120, 40))


def test_wide_signs_are_measured_rightly(rule_file):
    deck = "deck: {suits: {thon: {symbol: 🐟}, crabe: {symbol: 🦀}}, ranks: 1 2 3 4 5 6, ids: <suit><rank>}"
    match = cardrules.load(rule_file(f"extends: families/fishing\n{deck}")).position(hand=["thon6", "crabe1"])

    async def script(app, pilot):
        assert "┃6🐟┃" in on_screen(app)

    at_table(match, script)


def test_nobody_sees_a_hand_until_they_have_the_keyboard():
    match = game("scopa").start(3)

    async def script(app, pilot):
        for seat, name in enumerate(["[b]Mamie", "North"]):
            assert f"Pass the keyboard to {name}" in on_screen(app) and not re.search("[♦♥♠♣]", on_screen(app))
            await pilot.press("enter")
            await until_waiting(app)
            await pilot.pause()
            assert places(app).keys() >= set(now(app).cards("hand", seat))
            assert_nothing_hidden(app)
            await pilot.press("enter")
            await until_waiting(app)
            await pilot.pause()

    at_table(match, script, seats=["human"], names=["[b]Mamie"])


def test_the_screen_answers_while_a_bot_thinks():
    match, answer = game("scopa").start(3), threading.Event()

    async def script(app, pilot):
        app.sitting.consult = lambda: lambda: answer.wait(30) and now(app).moves()[0]
        await pilot.press("enter", "r")
        await pilot.pause()
        assert now(app).player == 1 and "The aim" in on_screen(app)
        answer.set()

    at_table(match, script)


def test_a_move_can_be_taken_back_while_a_bot_thinks():
    async def script(app, pilot):
        await pilot.press("enter")
        await pilot.pause()
        assert app.bot_thinks
        await pilot.press("u")
        await until_waiting(app)
        await pilot.pause()
        assert history(now(app)) == [] and "taken back" in on_screen(app)

    at_table(game("scopa").start(3), script, seats=("human", "search:10000000"))


def test_hint_marks_the_move_that_search_would_play():
    match = game("scopa").position(hand=["2C 7D", "KS KC"], table="7C", stock="2D 3D 4D 5D 6D QD")

    async def script(app, pilot):
        await pilot.press("right", "h")
        await until_waiting(app)
        assert app.picker.move["text"] == "7D x 7C"

    at_table(match, script)


def test_a_rule_files_text_is_never_markup(rule_file):
    rules = "extends: scopa\nname: '[red]A[/] [@click=app.quit]B[/'\nchange:\n  zones:\n    table: {label: '[/b]T'}"

    async def script(app, pilot):
        assert "[red]A[/] [@click=app.quit]B[/" in on_screen(app) and "[/b]T" in on_screen(app)

    at_table(cardrules.load(rule_file(rules)).start(3), script)


def test_the_menu_offers_this_folders_files_and_their_options(tmp_path, monkeypatch, rule_file):
    monkeypatch.chdir(tmp_path)
    rule_file("extends: scopa\nname: Mine", "mine.yaml")
    rule_file("services: {}", "compose.yaml")
    app = MenuApp(language("fr"))
    assert "compose.yaml" not in app.names

    async def run():
        async with app.run_test() as pilot:
            await pilot.pause()
            assert "mine.yaml" in on_screen(app) and "belote" in on_screen(app)
            await pilot.press("enter")
            while not (found := [one for one in app.screen.query(Select) if one.value == "none"]):
                await pilot.pause()
            (primiera,) = found
            await pilot.pause()
            primiera.focus()
            await pilot.press("enter")
            await pilot.pause()
            assert all(choice in on_screen(app) for choice in ("les quatre meilleures", "quatre couleurs exigées"))
            await pilot.press("enter")
            await pilot.pause()
            target = app.screen.query(Input).first()
            target.focus()
            target.value = "0"
            await pilot.press("enter")
            await pilot.pause()
            assert "attend un nombre entier de 1" in on_screen(app)
            target.value = "21"
            await pilot.press("enter")
            for _ in range(2000):
                await asyncio.sleep(0 if app.return_value else 0.005)

    asyncio.run(run())
    chosen, seats = app.return_value
    assert (chosen.name, chosen.options["target"], seats) == ("Mine", 21, None)


def test_a_tall_pile_shows_only_its_top():
    pile = [card for card in game("pisti").cards if card[0] not in "J2"][:30]

    async def script(app, pilot):
        assert [*places(app)][:5] == pile[:5][::-1] and re.search("Pile ×30 +top", on_screen(app))

    at_table(game("pisti", players=2).position(hand=["2H", "2S"], table=pile), script)
