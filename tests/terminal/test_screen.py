import asyncio
import re
import threading

import pytest
from textual.widgets import Input

import cardrules
from cardrules._table.sitting import Sitting
from cardrules._terminal.screen.app import TableApp
from cardrules._terminal.screen.faces import short_name
from cardrules._terminal.screen.menu import MenuApp
from cardrules._terminal.screen.pages import Page
from helpers import GAMES, game, history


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


def at_table(match, script, seats=("human", "random"), size=(80, 24), pace=0):
    lineup = [seats[min(seat, len(seats) - 1)] for seat in range(match.game.players)]
    app = TableApp(Sitting(match, lineup), pace)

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


async def click(pilot, row, what):
    place = row.places[what]
    assert await pilot.click(row, offset=(place.x + 1, place.y))


def assert_nothing_hidden(app):
    match, seat = now(app), app.seat
    seen = set(re.findall(r"[\w.]+", str(match.view(seat).to_dict())))
    hidden = [card for card in match.game._engine.cards if card.id not in seen]
    assert not {card.id for card in hidden} & {shown.id for shown in app.middle.cards + app.hand.cards}
    if not match.rounds and not match.game._engine.rules.deck.looks["class"]:
        assert not [card.id for card in hidden if short_name(match.game._engine.rules.deck, card) in on_screen(app)]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize(
    ("name", "options"),
    [("scopa", {"target": 3}), ("felifuda", {"rounds": 2}), ("hearts", {"target": 14}), ("belote", {"target": 170})],
)
def test_a_whole_match(name, options, mouse):
    match, sheets = game(name, **options).start(2), []

    async def script(app, pilot):
        while not (now(app).over and app.listening):
            if isinstance(app.screen, Page):
                sheets.append(on_screen(app))
                await (pilot.click(offset=(40, 12)) if mouse else pilot.press("enter"))
            else:
                assert_nothing_hidden(app)
                made, wanted = len(app.sitting.chronicle.moments), now(app).moves()[-1]
                if mouse:
                    for card in wanted.cards:
                        await click(pilot, app.hand if card in app.hand.places else app.middle, card)
                    await pilot.pause()
                    await click(pilot, app.choices, app.picker.choices.index(wanted))
                else:
                    while wanted not in app.picker.choices:
                        await pilot.press("left")
                    while app.picker.move != wanted:
                        await pilot.press("down")
                    await pilot.press("enter")
                await until_waiting(app)
                assert history(now(app))[made - 1] == wanted
            await until_waiting(app)
            await pilot.pause()
        assert "the match" in on_screen(app).lower() and len(sheets) == len(now(app).rounds)

    at_table(match, script)
    assert sheets and all("This round" in sheet for sheet in sheets)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_opens_and_fits_80_by_24(name):
    async def script(app, pilot):
        assert_nothing_hidden(app)
        assert {shown.id for shown in app.hand.cards} == set(now(app).cards("hand", 0))
        assert app.choices.region.bottom < 24 and app.query_one("#felt").max_scroll_y == 0
        assert all(place.right <= 80 for row in (app.hand, app.middle) for place in row.places.values())
        await pilot.press("s")
        await pilot.pause()
        assert "Won (" in on_screen(app)

    at_table(game(name).start(1), script)


def states(row):
    return {shown.id: shown.state for shown in row.cards}


def test_a_card_lights_up_its_catches_and_a_click_chooses_between_them():
    match = game("scopa").position(hand=["QH 2C", "KS KC"], table="AC 3H 4S 5D JS")

    async def script(app, pilot):
        assert states(app.middle) == {"AC": "lit", "3H": "lit", "4S": "lit", "5D": "takeable", "JS": "plain"}
        await click(pilot, app.middle, "5D")
        assert states(app.middle) == {"AC": "takeable", "3H": "lit", "4S": "takeable", "5D": "lit", "JS": "plain"}
        await pilot.press("enter")
        await until_waiting(app)
        assert sorted(now(app).cards("won", 0)) == ["3H", "5D", "QH"]
        await pilot.press("u")
        await until_waiting(app)
        assert now(app).cards("won", 0) == []

    at_table(match, script)


def test_a_barred_card_says_why_and_the_finished_trick_stays():
    match = game("whist").position(player=1, hand=["2H 3S", "4H 5H", "6H 7H", "8H 9H"])

    async def script(app, pilot):
        await pilot.press("right")
        await pilot.pause()
        assert "3♠ cannot be played: you must follow suit" in on_screen(app)
        app.pace = 60
        await pilot.press("left", "enter")
        await pilot.pause()
        assert now(app).cards("table") == [] and len(app.middle.cards) == 4 and "Trick to Won" in on_screen(app)

    at_table(match, script)


def test_the_panel_says_what_a_yaku_lacks():
    match = game("koikoi").position(hand=["jan3", "feb3"], won=["boar deer", "moon"])

    async def script(app, pilot):
        await pilot.resize_terminal(120, 40)
        for _ in range(2000):
            if "Tsukimi-zake" not in on_screen(app):
                await pilot.pause(0.005)
        assert re.search(r"Ino-shika-chō +0 +0 lacks butterflies", on_screen(app))
        assert re.search(r"Tsukimi-zake +0 +0 out of reach", on_screen(app))

    at_table(match, script)


def test_the_panel_does_not_count_cards_that_the_viewer_has_not_seen():
    match = game("pisti", players=2).position(hand=["2H", "3H"], won=["AS", "AD AH 5C 6C 7C 8C 9C"])

    async def script(app, pilot):
        assert re.search(r"Aces +1 +\?", on_screen(app))

    at_table(match, script)


def test_nobody_sees_a_hand_until_they_have_the_keyboard():
    match = game("scopa").start(3)

    async def script(app, pilot):
        for seat in (0, 1):
            assert f"Pass the keyboard to Seat {seat}" in on_screen(app) and not re.search("[♦♥♠♣]", on_screen(app))
            await pilot.press("enter")
            await until_waiting(app)
            await pilot.pause()
            assert set(states(app.hand)) == set(now(app).cards("hand", seat))
            assert_nothing_hidden(app)
            await pilot.press("enter")
            await until_waiting(app)
            await pilot.pause()

    at_table(match, script, seats=["human"])


def test_the_screen_answers_while_a_bot_thinks():
    match, answer = game("scopa").start(3), threading.Event()

    async def script(app, pilot):
        app.sitting.bots_thought = lambda: lambda: answer.wait(30) and now(app).moves()[0]
        await pilot.press("enter", "r")
        await pilot.pause()
        assert now(app).player == 1 and "Deal and play" in on_screen(app)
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
        assert str(app.picker.move) == "7D x 7C"

    at_table(match, script)


def test_a_rule_files_text_is_never_markup(rule_file):
    rules = "extends: scopa\nname: '[red]A[/] [@click=app.quit]B[/'\nchange:\n  zones:\n    table: {label: '[/b]T'}"

    async def script(app, pilot):
        assert "[red]A[/] [@click=app.quit]B[/" in on_screen(app) and "[/b]T" in on_screen(app)

    at_table(cardrules.load(rule_file(rules)).start(3), script)


def test_the_menu_offers_this_folders_files_and_their_options(tmp_path, monkeypatch, rule_file):
    monkeypatch.chdir(tmp_path)
    rule_file("extends: scopa\nname: Mine", "mine.yaml")
    app = MenuApp()

    async def run():
        async with app.run_test() as pilot:
            await pilot.pause()
            assert "mine.yaml" in on_screen(app) and "belote" in on_screen(app)
            await pilot.press("enter")
            await pilot.pause()
            target = app.screen.query(Input).first()
            target.value = "0"
            await pilot.press("enter")
            await pilot.pause()
            assert "should be a whole number from 1" in on_screen(app)
            target.value = "21"
            await asyncio.sleep(0.3)
            await pilot.press("enter")

    asyncio.run(run())
    chosen, seats = app.return_value
    assert (chosen.name, chosen.options["target"], seats) == ("Mine", 21, None)


def test_a_tall_pile_shows_only_its_top():
    pile = [card for card in game("pisti").cards if card[0] not in "J2"][:30]

    async def script(app, pilot):
        assert [shown.id for shown in app.middle.cards] == pile[:8][::-1] and "top of 30" in on_screen(app)

    at_table(game("pisti", players=2).position(hand=["2H", "2S"], table=pile), script)
