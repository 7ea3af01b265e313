"""Seats, moves, undo and rematches, over the socket."""

import json

import pytest

import cardrules
from hosting import Server, dealing, in_step, to_move

pytestmark = pytest.mark.xdist_group("web tables")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """These pages play faster than a person could, or than one may."""
    patch = f"{dealing(2)}; import cardrules._web.limits as l; l.MESSAGES_AT_ONCE = 10**6"
    with Server(tmp_path_factory.mktemp("served"), patch=patch) as server:
        yield server


def finish(pages):
    while not in_step(pages)[0].scene["result"]:
        to_move(pages).move()


def save_of(server, page, match=1):
    return server.tables / f"{page.state['table']}-{match}.json"


def test_one_request_starts_a_game_against_bots(server):
    page = server.page(server.open("hearts"), is_host=True).until(lambda page: page.scene.get("moves"))
    assert [chair["is_bot"] for chair in page.state["chairs"]] == [False, True, True, True]
    page.move().until(lambda page: page.scene["moves"])
    assert len(page.hand) == 13


def test_no_card_is_shown_until_every_seat_is_taken_and_two_taps_take_one_seat(server):
    host = server.page(server.open("hearts", ["me", "guest", "guest", "random"]), is_host=True).catch_up()
    one, other = (server.page(host.state["invitation"]["link"].partition("#")[2]) for _ in range(2))
    assert "name first" in one.refusal("sit", seat=1, name=" ")
    one.send("sit", seat=1, name="Bo")
    assert "does not allow" in one.refusal("sit", seat=2, name="Bo again")
    assert "just taken" in other.refusal("sit", seat=1, name="Cy")
    assert "already has that name" in other.refusal("sit", seat=2, name="bo")
    assert not any(page.catch_up().scene for page in (host, one, other))
    host.send("bot", seat=2, plays=True)
    assert len(one.until(lambda page: page.scene).hand) == 13
    assert other.until(lambda page: page.scene).scene["viewer"] is None


def test_each_person_has_their_own_language(server):
    pages = server.seat("scopa")
    french = server.page(pages[1].key, "fr").catch_up()
    assert (pages[1].scene["heading"], french.scene["heading"]) == ("Round 1, playing to 11", "Manche 1, partie en 11")
    assert french.hand == pages[1].hand


def test_a_double_tap_a_second_tab_and_a_stale_page_make_one_move(server):
    pages = server.seat("scopa")
    mover = to_move(pages)
    tab, turn = server.page(mover.key).catch_up(), mover.state["turn"]
    mover.send("move", turn=turn, index=0)
    assert "moved on" in mover.refusal("move", turn=turn, index=0)
    to_move(pages).move()
    assert tab.catch_up().scene["moves"] and "moved on" in tab.refusal("move", turn=turn, index=0)
    other = pages[1 - pages.index(mover)]
    assert "not your turn" in other.refusal("move", turn=other.state["turn"], index=0)
    assert [len(page.hand) for page in in_step(pages)] == [2, 2]


def test_a_pass_is_chosen_while_the_others_choose_and_outlasts_their_moves(server):
    pages = server.seat("hearts", 4)
    first = to_move(pages)
    passed = {page.state["seat"]: page.hand[:3] for page in pages}
    for page in (page for page in pages if page is not first):
        assert page.scene["ahead"] == {**page.scene["ahead"], "choose": 3} and len(page.scene["ahead"]["cards"]) == 13
        after = ("Bo", "Cy", "Di", "Ada")[page.state["seat"]]
        assert page.scene["ahead"]["prompt"] == f"Choose 3 cards to pass. They go to {after}."
        for wrong in (page.hand[:2], first.hand[:3], page.hand[:1] * 3):
            assert "no such move" in page.refusal("gather", turn=page.state["turn"], cards=wrong)
        page.send("gather", turn=page.state["turn"], cards=page.hand[:3])
        page.until(lambda page: page.state["ahead"])
    first.send("gather", turn=first.state["turn"], cards=first.hand[:3])
    for seat, page in enumerate(in_step([first, *pages])[1:]):
        assert {*passed[seat - 1 if seat else 3]} <= {*page.hand} and not {*passed[seat]} & {*page.hand}
        assert not page.state["ahead"] and not page.scene["ahead"]


def test_an_illegal_card_says_why_and_a_hint_is_a_legal_move_if_the_host_allows_it(server):
    pages = server.seat("hearts", 4, hints=False)
    for _ in pages:
        to_move(pages).move()
    leader = to_move(pages)
    turn = leader.state["turn"]
    leader.send("why", turn=turn, card=next(card for card in leader.hand if card != "2C"))
    assert "the 2 of clubs opens the round" in leader.expect("why")["text"]
    assert "does not allow" in leader.refusal("hint", turn=turn)
    assert "does not allow" in pages[1].refusal("settle", hints=True, pace="instant")
    pages[0].send("settle", hints=True, pace="instant")
    leader.until(lambda page: page.state["hints"]).send("hint", turn=turn)
    assert leader.expect("hint")["moves"] == ["2C"]


def test_an_undo_needs_everyone_elses_consent(server):
    pages = server.seat("whist", 4)
    asker = to_move(pages)
    hand, others = asker.hand, [page for page in pages if page is not asker]
    stale = asker.state["turn"]
    asker.move()
    to_move(pages).move()
    for refuser in (others[-1], None):
        asker.send("propose", turn=asker.catch_up().state["turn"], what="undo")
        name = asker.until(lambda page: page.state["proposal"]).state["proposal"]["name"]
        for page in others:
            assert page.catch_up().state["proposal"]["is_asked"] and len(asker.catch_up().hand) == 12
            page.send("answer", proposal=name, yes=page is not refuser)
            page.catch_up()
        assert not asker.catch_up().state["proposal"]
        assert asker.state["news"]["text"].endswith("does not agree." if refuser else "taken back.")
    assert asker.hand == hand and all(len(page.hand) == 13 for page in in_step(pages))
    assert "moved on" in asker.refusal("move", turn=stale, index=0)
    assert cardrules.resume(save_of(server, asker)).player == asker.state["seat"]


def test_a_seat_is_handed_to_a_bot_and_taken_back(server):
    host, guest = server.seat("scopa")
    assert "does not allow" in guest.refusal("bot", seat=0, plays=True)
    guest.send("bot", seat=1, plays=True)
    for _ in range(2):
        host.until(lambda page: page.scene["moves"]).move()
    guest.send("bot", seat=1, plays=False)
    guest.until(lambda page: not page.state["chairs"][1]["is_bot"] and len(page.hand) < 3)
    for _ in range(4):
        to_move([host, guest]).move()
    assert guest.catch_up().state["can_undo"]


def test_a_freed_seats_link_is_dead_and_a_removed_tables_too(server):
    host, guest = server.seat("scopa")
    host.send("free", seat=1)
    assert "freed this seat" in guest.expect("refusal")["text"]
    assert "does not lead" in server.page(guest.key).expect("refusal")["text"]
    server.lobby().send("forget", table=host.state["table"])
    assert "closed this table" in host.expect("refusal")["text"]
    assert "does not lead" in server.page(host.key).expect("refusal")["text"] and save_of(server, host).exists()


def test_a_finished_match_replays_is_reviewed_and_gets_one_rematch(server, cli):
    host, guest = pages = server.seat("scopa", target=1)
    assert "does not allow" in host.refusal("review", at=0)
    finish(pages)
    ran = cli("replay", save_of(server, host))
    assert "Ada" in ran.out and "Bo" in ran.out and "replay as they were saved" in ran.out
    assert "does not allow" in guest.refusal("review", at=0)
    for at in (3, 0):
        host.send("review", at=at)
        piles = host.expect("review")["scene"]["piles"]
        assert sum(len(pile["cards"]) for pile in piles) == 40
    assert [len(pile["cards"]) for pile in piles if pile["role"] == "hand"] == [3, 3]
    for page in pages:
        page.send("propose", turn=page.state["turn"], what="rematch")
    host.until(lambda page: not page.scene["result"])
    assert "moved on" in guest.refusal("propose", turn=guest.state["turn"], what="rematch")
    assert save_of(server, host, 2).exists() and not save_of(server, host, 3).exists()
    assert [table["is_over"] for table in server.lobby().contents["tables"]][0] is False


def test_the_form_is_made_from_the_file(server):
    lobby = server.lobby()
    lobby.send("form", game="scopa", options={"players": "4", "target": "0"})
    form = lobby.expect("form")
    assert "“Score to reach” takes a whole number from 1" in form["problem"]
    assert {"name": "napola", "is_flag": True, "value": "false"}.items() <= next(
        option for option in form["options"] if option["name"] == "napola"
    ).items()
    lobby.send("form", game="scopa", options={"players": "4"})
    assert [seat["side"] for seat in lobby.expect("form")["seats"]] == [0, 1, 0, 1]
    lobby.send("read", game="scopa", options={"target": "21"})
    assert "played to 21 points" in lobby.expect("book")["html"]


def test_a_saved_file_shows_its_mistake_or_offers_a_new_deal(tmp_path):
    (tmp_path / "base.yaml").write_text("extends: scopa\nset: {target: 5}")
    (file := tmp_path / "mine.yaml").write_text("extends: base.yaml")
    with Server(tmp_path, "mine.yaml", patch=dealing(1)) as server:
        lobby, (host, guest) = server.lobby(), server.seat("mine.yaml", napola="true")
        assert lobby.contents["games"][0]["file"] == "mine.yaml"
        file.write_text("extends: base.yaml\nset: {targe: 7}")
        assert (
            "did you mean `target`"
            in host.until(lambda page: page.state["file"]["problems"]).state["file"]["problems"][0]
        )
        assert "mine.yaml:2" in lobby.expect("lobby")["games"][0]["problems"][0]
        assert "cannot be played" in host.refusal("redeal", turn=host.state["turn"])
        file.write_text("extends: base.yaml\nset: {players: 3}")
        host.until(lambda page: page.state["file"]["is_changed"])
        (tmp_path / "base.yaml").write_text("extends: scopa\nset: {target: 16}")
        to_move([host, guest]).move()
        assert "to 5" in host.catch_up().scene["heading"] and guest.state["file"] is None
        assert "does not allow" in guest.refusal("redeal", turn=guest.state["turn"])
        host.send("redeal", turn=host.state["turn"])
        guest.until(lambda page: "to 16" in page.scene["heading"])
        assert len(guest.state["chairs"]) == 3 and "napola" in json.dumps(guest.scene["scoring"])
        assert not host.catch_up().state["file"]["is_changed"]


def test_the_seats_stay_while_a_number_is_half_typed(server):
    lobby = server.lobby()
    lobby.send("form", game="scopa", options={"players": "4", "target": ""})
    assert len(lobby.expect("form")["seats"]) == 4


def at_variant(server, steps, more=""):
    name = f"variant-{len(server.lobby().contents['games'])}.yaml"
    (server.folder / name).write_text(
        f"extends: whist\nzones: {{muck: {{seen_by: all}}}}\ndisplay: {{gather: drop}}\n"
        f"moves: {{drop: {{card: hand, do: [move card to muck{more}]}}}}\n"
        f"steps: {{dropping: {{before: play, {steps}}}}}"
    )
    return server.seat(name, 4)


def test_each_move_of_a_run_has_a_turn_of_its_own(server):
    mover = to_move(at_variant(server, "do: [choose drop, choose drop, choose drop]"))
    turn = mover.move().state["turn"]
    mover.send("move", turn=turn, index=0)
    assert "moved on" in mover.refusal("move", turn=turn, index=0) and len(mover.hand) == 11


def test_a_card_chosen_for_a_turn_that_never_comes_is_not_played_at_another(server):
    pages = at_variant(server, "each: player, do: [choose drop when empty(muck where rank == K)]")
    while not any(card[0] == "K" for card in to_move(pages).hand):
        to_move(pages).move()
    first = to_move(pages)
    early = [page for page in pages if page.scene["ahead"]]
    for page in early:
        page.send("gather", turn=page.state["turn"], cards=page.hand[:1])
        page.catch_up()
    first.move(next(at for at, move in enumerate(first.scene["moves"]) if move["parts"][0]["id"][0] == "K"))
    to_move(pages).move()
    assert early and not any(page.state["ahead"] or page.state["can_undo"] for page in in_step(early))


def test_a_hint_names_no_card_that_is_still_to_be_drawn(server):
    steps = "until: count(muck) == 3, do: choose drop"
    mover = to_move(at_variant(server, steps, ", move first((player + 1).hand) to hand"))
    mover.send("hint", turn=mover.state["turn"])
    assert len(mover.expect("hint")["moves"]) == mover.scene["choose"] == 1
    assert "does not allow" in mover.refusal("why", turn=mover.state["turn"], card=" ".join(mover.hand[:2]))
