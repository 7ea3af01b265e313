"""Chromium plays by tapping. Any error in its console fails a test."""

import re
import time

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, INSECURE_NAME, NEXT, PHONE
from helpers import GAMES, game
from hosting import Server, dealing, to_move

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)
STILL = {"reduced_motion": "reduce"}
HOSTILE = """
extends: scopa
name: <img src=x onerror=alert(1)>
about: </p><script>alert(1)</script>
change:
  deck:
    suits:
      D: {label: "<b>gold</b>", symbol: "<", drawing: '<text>&lt;script&gt;alert(1)&lt;/script&gt;</text>'}
      H: {label: "]]>&amp;"}
      S: spades
      C: clubs
scoring:
  odd: {label: "<svg onload=alert(1)>", when: KD in won}
"""
CALLING = """
extends: whist
counters: {called: {holds: card}}
moves: {call: {card: all_cards - hand, do: set called to card}}
steps: {calling: {before: play, do: choose call}}
"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "hostile.yaml").write_text(HOSTILE)
    (folder / "calling.yaml").write_text(CALLING)
    with Server(folder, "--url", f"http://{INSECURE_NAME}", patch=dealing(5)) as server:
        yield server


def link(server, key):
    return f"http://{INSECURE_NAME}:{server.port}/#{key}"


def play_until(visitors, is_done):
    deadline = time.monotonic() + 120
    while not is_done(steps := [visitor.step() for visitor in visitors]):
        assert time.monotonic() < deadline
        time.sleep(0.002 if any(steps) else 0.02)


def play_out(visitors):
    play_until(visitors, lambda steps: set(steps) == {"end"})


@pytest.mark.parametrize(
    ("name", "options", "locale", "result"),
    [
        ("scopa", {"target": 1}, "en", "wins? the match"),
        ("felifuda", {"rounds": 2}, "fr-CA", "la partie|partie est nulle"),
        ("belote", {"target": 170}, "fr", "gagne.* la partie"),
    ],
)
def test_a_whole_match_against_bots(server, visit, name, options, locale, result):
    visitor = visit(link(server, server.open(name, **options)), locale=locale, **STILL)
    play_out([visitor])
    assert not visitor.page.evaluate("isSecureContext") and not visitor.faults()
    expect(visitor.page.locator(".result")).to_have_text(re.compile(result))
    expect(visitor.page.locator("dialog .sheet")).to_contain_text("Total")


def test_four_browsers_go_from_the_lobby_to_the_end_of_hearts_and_a_rematch(server, visit):
    host = visit(server.link, DESKTOP, **STILL)
    host.page.get_by_role("listitem").filter(has=host.page.get_by_role("heading", name="Hearts")).get_by_role(
        "button", name="Set up a table"
    ).click()
    host.page.get_by_label("Score to reach").fill("5")
    host.page.get_by_label("Your name").fill("Ada")
    host.page.get_by_label("Pace").select_option("No pauses")
    host.press("Open the table")
    invitation = host.page.locator("#invitation").input_value()
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    assert server.key not in host.page.url
    guests = [visit(link(server, invitation.partition("#")[2]), **STILL) for _ in range(3)]
    for guest, name in zip(guests, ("Bo", "Cy", "<i>Di</i>"), strict=True):
        guest.page.get_by_label("Your name").fill(name)
        guest.press("Sit here")
        guest.page.wait_for_url(lambda url: invitation.partition("#")[2] not in url)
        expect(host.page.get_by_text(name, exact=True).first).to_be_visible()

    # Each of thirteen cards answers to a finger, and what is picked outlasts the others' passes.
    cards = guests[0].page.locator(".hand .card")
    expect(cards).to_have_count(13)
    assert not guests[0].faults()
    for at in range(13):
        for is_pressed in ("true", "false")[: 1 if at > 10 else 2]:
            cards.nth(at).tap(position={"x": 14, "y": 16})
            expect(cards.nth(at)).to_have_attribute("aria-pressed", is_pressed)
    for other in (host, *guests[1:]):
        play_until([other], lambda steps, other=other: not other.page.locator(".hand .playable, .moves button").count())
    expect(guests[0].page.get_by_role("button", name="Confirm (2 of 3)")).to_be_visible()

    play_out([host, *guests])
    for visitor in (host, *guests):
        visitor.press("Continue")
    host.press("Go through the match")
    expect(host.page.locator(".seat .held.open .card")).to_have_count(39)
    host.page.wait_for_timeout(100)
    host.press("Next move")
    expect(host.page.get_by_text(re.compile(r"Move 1 of \d+"))).to_be_visible()
    host.press("Close")
    guests[0].press("Rematch")
    for visitor in (host, *guests[1:]):
        visitor.press("Agree")
    expect(cards).to_have_count(13)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_fits_a_phone_and_a_desktop(server, visit, name):
    address = link(server, server.open(name, ["me", *["greedy"] * (game(name).players - 1)], name="Marguerite"))
    phone, desktop = visit(address, PHONE, locale="fr", **STILL), visit(address, DESKTOP, **STILL)
    for taps in (0, 9):
        for _ in range(taps):
            play_until([phone], any)
        for visitor in (phone, desktop):
            visitor.page.wait_for_selector(".bar.yours, dialog")
            assert not visitor.faults()
    desktop.page.set_viewport_size({"width": 740, "height": 360})
    # The page is drawn again in the frame after its size changes.
    desktop.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(desktop.page.locator(".strip")).to_be_visible()
    assert not desktop.faults()


def test_one_click_starts_a_game_from_a_lobby_that_fits(server, visit):
    for device in (PHONE, DESKTOP):
        visitor = visit(server.link, device)
        expect(visitor.page.get_by_role("button", name="Play the bots")).to_have_count(len(GAMES) + 2)
        assert not visitor.faults()
    before = len(server.lobby().contents["tables"])
    visitor.page.get_by_role("button", name="Play the bots").last.dblclick()
    expect(visitor.page.locator(".hand .card")).to_have_count(13)
    assert len(server.lobby().contents["tables"]) == before + 1


def test_a_tapped_card_lights_its_catches_and_a_barred_one_says_why(server, visit):
    pages = server.seat("scopa", must_capture="hand")
    mover = to_move(pages)
    while len({move["parts"][0]["id"] for move in mover.scene["moves"]}) == len(mover.hand):
        mover.move()
        mover = to_move(pages)
    move, page = mover.scene["moves"][0], visit(link(server, mover.key)).page
    page.locator(".card.barred").first.tap()
    expect(page.locator(".asked")).to_contain_text("you must capture when a card of your hand can")
    page.locator(f"[data-card='{move['parts'][0]['id']}']").tap()
    for part in move["parts"][1:]:
        expect(page.locator(f"[data-card='{part['id']}']")).to_have_accessible_name(re.compile("can be taken"))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_keyboard_plays_moves_are_spoken_and_cards_fly_unless_that_is_unwanted(server, visit, motion):
    pages = server.seat("whist", 4, pace="brisk")
    mover = to_move(pages)
    page = visit(link(server, mover.key), DESKTOP, reduced_motion=motion).page
    expect(page.locator(".hand button")).to_have_count(13)
    page.evaluate("""() => { const animate = Element.prototype.animate; window.flights = 0;
      Element.prototype.animate = function (...all) { window.flights++; return animate.apply(this, all); } }""")
    for _ in range(30):
        if not page.locator(".hand :focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    name = page.locator(".hand :focus").get_attribute("title")
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(page.locator("#spoken")).to_contain_text(f"You play the {name}.")
    for _ in range(3):
        mover.until(lambda page: not page.scene["moves"])
        to_move(pages).move()
    # The fourth card lies with the others before the trick is gathered.
    expect(page.locator(".trick .card")).to_have_count(4)
    expect(page.locator(".last-trick .card")).to_have_count(4)
    assert (page.evaluate("flights") > 0) == (motion != "reduce")


def test_a_page_comes_back_by_itself_and_catches_up(tmp_path, visit):
    with Server(tmp_path, patch=dealing(5)) as server:
        pages = server.seat("scopa")
        waiter = next(page for page in pages if not page.scene["moves"])
        visitor = visit(f"http://{server.address}/#{waiter.key}", **STILL)
        expect(visitor.page.locator(".hand .card")).to_have_count(3)
        server.kill()
        expect(visitor.page.get_by_text("The connection is lost")).to_be_visible()
        server.start()
        to_move([server.page(page.key) for page in pages]).move()
        expect(visitor.page.get_by_text("Your turn. Tap a card.").first).to_be_visible()
        play_until([visitor], lambda steps: visitor.page.locator(".hand .card").count() == 2)
        visitor.page.goto("about:blank")
        visitor.errors[:] = [error for error in visitor.errors if "WebSocket connection" not in error]


def test_a_rule_files_text_and_drawings_stay_inert(server, visit):
    for key, ready in ((server.key, ".games"), (server.open("hostile.yaml"), ".hand")):
        visitor = visit(link(server, key), DESKTOP)
        expect(visitor.page.locator(ready)).to_be_visible()
        expect(visitor.page.get_by_role("heading", name="<img src=x onerror=alert(1)>")).to_be_visible()
    visitor.press("Rules")
    expect(visitor.page.locator("dialog dt", has_text="<svg onload=alert(1)>").first).to_be_visible()
    assert visitor.page.locator("body img, body script, [onload], parsererror").count() == 0
    assert visitor.page.locator("#faces use").count() > 40


def test_a_card_that_lies_nowhere_in_sight_can_be_named(server, visit):
    mover = to_move(server.seat("calling.yaml", 4))
    visitor = visit(link(server, mover.key), **STILL)
    # The dealer's last card was shown, and can be tapped where it lies.
    expect(visitor.page.locator(".tray .card")).to_have_count(38)
    visitor.page.locator(".tray .card").last.tap()
    visitor.page.locator(".moves [data-move]").tap()
    mover.until(lambda page: "Call" in str(page.scene["happened"]))


def test_a_phone_that_wakes_gives_up_a_dead_socket_and_draws_the_present(server, visit):
    pages = server.seat("scopa", pace="relaxed")
    visitor = visit("about:blank")
    # Once it is asleep, nothing reaches the page, and the socket does not close either.
    visitor.page.add_init_script("""const Socket = WebSocket; window.sockets = [];
      window.WebSocket = class extends Socket { constructor(url) { super(url); sockets.push(this);
        this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation()); } }""")
    visitor.page.goto(link(server, pages[1].key))
    expect(visitor.page.locator(".hand .card")).to_have_count(3)
    visitor.page.evaluate("sockets[0].isDead = true")
    for _ in range(4):
        to_move(pages).move()
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.page.locator(".hand .card")).to_have_count(1)


def test_a_hidden_tab_keeps_no_backlog_of_animations(server, visit):
    pages = server.seat("scopa", pace="relaxed")
    page = visit(link(server, pages[1].key)).page
    expect(page.locator(".hand .card")).to_have_count(3)
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }); window.setTimeout = () => 0; 0")
    for _ in range(4):
        to_move(pages).move()
    expect(page.locator(".hand .card")).to_have_count(1)


def test_a_bid_of_two_parts_is_chosen_part_by_part(server, visit):
    mover = to_move(server.seat("coinche", 4))
    visitor = visit(link(server, mover.key), **STILL)
    for word in ("90…", "hearts"):
        visitor.page.locator(".moves button", has_text=word).tap()
    mover.until(lambda page: "You bid 90 in hearts." in str(page.scene["happened"]))


def test_a_build_is_tapped_together_and_lies_before_its_owner(server, visit):
    pages = server.seat("cassino")
    while not (builds := [move for move in to_move(pages).scene["moves"] if move["text"].startswith("build")]):
        to_move(pages).move()
    build, visitor = builds[0], visit(link(server, to_move(pages).key), **STILL)
    visitor.page.locator(f".hand [data-card='{build['parts'][0]['id']}']").tap()
    visitor.press(build["action"], ".moves")
    for part in (part for part in build["parts"] if part["kind"] != "value"):
        expect(visitor.page.locator(f".near [data-card='{part['id']}']")).to_be_visible()
    assert not visitor.faults()
    expect(visitor.page.locator(".near .held")).to_contain_text(f"Build of {build['words'][1]}")


def test_a_hint_gives_its_reasons_and_a_round_can_be_reviewed(server, visit):
    visitor = visit(link(server, server.open("scopa", ["me", "easy"], target=99)), **STILL)
    visitor.page.wait_for_selector(".bar.yours")
    visitor.press("Hint")
    expect(visitor.page.locator(".asked small")).to_contain_text("you should end the round")
    assert not visitor.faults()
    while (found := visitor.page.evaluate(NEXT) or {"what": ""})["what"] != "sheet":
        if found["what"]:
            visitor.page.touchscreen.tap(found["x"], found["y"])
    visitor.press("Review")
    expect(visitor.page.locator("dialog")).to_contain_text("At your move")
