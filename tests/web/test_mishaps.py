"""A killed server, a full disk, a taken port, a damaged save and faulty rules."""

import signal
import socket

import pytest

from hosting import Server, dealing, in_step, to_move

# While there is a file called `full`, nothing can be saved.
FULL_DISK = """
import errno, os
sync = os.fsync
def fsync(descriptor):
    if os.path.exists("full"):
        raise OSError(errno.ENOSPC, "No space left on device")
    sync(descriptor)
os.fsync = fsync
"""
FAULTY = """
extends: scopa
steps:
  fault: {after: play_card, do: add 1 / (count(hand) - 1) to sweeps}
"""


def test_after_a_kill_everyone_is_back_by_the_same_link_with_every_move(tmp_path):
    with Server(tmp_path) as server:
        scopa, hearts = server.seat("scopa"), server.seat("hearts", 4)
        for _ in range(9):
            to_move(scopa).move()
        early = next(page for page in in_step(hearts) if page.scene["ahead"])
        early.send("gather", turn=early.state["turn"], cards=early.hand[:3])
        early.until(lambda page: page.state["ahead"])
        before, link = in_step([*scopa, *hearts]), server.link
        server.kill()
        server.start()
        after = in_step([server.page(page.key) for page in before])
        assert server.link == link and len(server.lobby().contents["tables"]) == 2
        for old, new in zip(before, after, strict=True):
            assert {**old.scene, "happened": 0} == {**new.scene, "happened": 0}
            assert [old.state[key] for key in ("turn", "ahead", "seat")] == [
                new.state[key] for key in ("turn", "ahead", "seat")
            ]
        to_move(after[:2]).move()


def test_ctrl_c_ends_it_quietly_and_folds_the_saves(tmp_path):
    with Server(tmp_path) as server:
        pages = server.seat("scopa")
        for _ in range(3):
            to_move(pages).move()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0 and not server.errors
        assert next(server.tables.glob("*.json")).read_text().endswith('"\n}\n')


def test_on_a_full_disk_a_move_is_refused_and_can_be_made_later(tmp_path):
    with Server(tmp_path, patch=FULL_DISK + dealing(1)) as server:
        host, guest = pages = server.seat("scopa")
        for _ in range(2):
            to_move(pages).move()
        for _ in pages:
            (tmp_path / "full").touch()
            page = to_move(pages)
            hand, text = page.hand, page.refusal("move", turn=page.state["turn"], index=0)
            assert ("no space left on device" if page is host else "cannot read or write") in text
            assert (str(tmp_path) in text) == (page is host) and server.page(page.key).catch_up().hand == hand
            (tmp_path / "full").unlink()
            page.move()
        if to_move(pages) is guest:
            guest.send("bot", seat=1, plays=True)
            guest.until(lambda page: page.state["chairs"][1]["is_bot"])
        moves = host.until(lambda page: page.scene["moves"]).scene["told"]
        server.kill()
        server.start()
        assert server.page(host.key).catch_up().scene["told"] == moves


@pytest.mark.parametrize("suffix", ["-1.json", ".table"])
def test_a_damaged_file_is_left_as_it_is_and_harms_no_other_table(tmp_path, suffix):
    with Server(tmp_path) as server:
        (host, guest), others = server.seat("scopa"), server.seat("scopa")
        server.kill()
        path = server.tables / f"{host.state['table']}{suffix}"
        path.write_text(damaged := path.read_text()[:-40])
        server.start()
        assert "damaged" in server.page(host.key, is_host=True).expect("refusal")["text"]
        assert "cannot read or write" in server.page(guest.key).expect("refusal")["text"]
        to_move([server.page(page.key) for page in others]).move()
        assert len(server.lobby().contents["tables"]) == 2 and path.read_text() == damaged


def test_a_fault_in_the_rules_stops_one_table_and_gives_no_seed_away(tmp_path):
    (tmp_path / "faulty.yaml").write_text(FAULTY)
    with Server(tmp_path, patch=dealing(987654321)) as server:
        (host, guest), others = server.seat("faulty.yaml"), server.seat("scopa")
        for _ in range(2):
            to_move([host, guest]).move()
        page = to_move([host, guest])
        assert "have a fault" in page.refusal("move", turn=page.state["turn"], index=0)
        host.send("bot", seat=page.state["seat"], plays=True)
        troubles = [one.until(lambda page: page.state["trouble"]).state["trouble"] for one in (host, guest)]
        assert ["faulty.yaml:4" in text for text in troubles] == [True, False]
        assert "987654321" not in "".join(host.heard + guest.heard)
        to_move(others).move()


def test_what_keeps_it_from_starting_is_said_plainly(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = cli("serve", "--port", taken.getsockname()[1])
    assert ran.status == 2 and "is taken" in ran.err and not ran.out
    assert "no bundled game `scopx`" in cli("serve", "scopx").err
    assert "cannot read `absent.yaml`" in cli("serve", "absent.yaml").err
    assert "--url takes an address" in cli("serve", "--url", "cards.example/x").err
    (tmp_path / "matches").write_text("")
    ran = cli("serve", "--port", 0)
    assert ran.status == 1 and "cannot save to" in ran.err


def test_after_an_undo_that_cannot_be_saved_play_goes_on(tmp_path):
    patch = FULL_DISK.replace(
        'os.path.exists("full")', 'os.path.exists("full") and os.fstat(descriptor).st_size > 5000'
    )
    with Server(tmp_path, patch=patch) as server:
        page = server.page(server.open("scopa", ["me", "random"]), is_host=True)
        page.until(lambda page: page.scene.get("moves")).move().until(lambda page: page.scene["moves"])
        (tmp_path / "full").touch()
        hand = page.hand
        assert "no space left" in page.refusal("propose", turn=page.state["turn"], what="undo")
        (tmp_path / "full").unlink()
        assert page.hand == hand and len(page.move().hand) == 1
