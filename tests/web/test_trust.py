"""What each link gives, what is sent, and what is refused."""

import json
import random
import re
import socket
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cardrules._web import limits
from cardrules._web.addresses import Addresses
from cardrules._web.site import PAGE
from helpers import ROOT, game
from hosting import Server, dealing, in_step, to_move

pytestmark = pytest.mark.xdist_group("web trust")


def get(server, path, **headers):
    connection = HTTPConnection(server.address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_the_page_is_small_typed_and_under_a_strict_policy(server):
    status, headers, body = get(server, "/")
    policy = headers["content-security-policy"]
    assert status == 200 and "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert server.key.encode() not in body and get(server, "/main.js")[1]["content-type"].startswith("text/javascript")
    files = [path.name for path in PAGE.iterdir() if path.suffix in (".js", ".css", ".svg")]
    sizes = [len(get(server, f"/{name}")[2]) for name in (*files, "words.json")]
    assert min(sizes) > 100 and len(body) + sum(sizes) + len(server.lobby().heard[0]) < 500_000


@pytest.mark.parametrize(
    "path", ["/../site.py", "/%2e%2e/site.py", "/preact.d.ts", "/page/main.js", "/matches/tables/host.key"]
)
def test_no_request_names_a_file(server, path):
    assert get(server, path)[0] == 404


def test_a_game_is_never_named_by_a_path(server):
    (file := server.folder / ".hidden.yaml").write_text("extends: scopa")
    assert "no longer on offer" in server.lobby().refusal("read", game=str(file), options={})


def test_other_hosts_and_origins_are_turned_away(server):
    assert get(server, "/", Host="rebound.example")[0] == 403
    assert get(server, "/", Host=f"localhost:{server.port}")[0] == 200
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(f"ws://{server.address}/socket", origin=origin, proxy=None),
        ):
            pass


def test_the_names_that_a_server_answers_to():
    private, open, behind = (
        Addresses("127.0.0.1", 1),
        Addresses("0.0.0.0", 1),
        Addresses("127.0.0.1", 1, "https://a.example"),
    )
    assert [one.answers_to("192.168.1.7:1") for one in (private, open, behind)] == [False, True, False]
    assert [one.answers_to("a.example") for one in (private, open, behind)] == [False, False, True]
    assert behind.for_guests == "https://a.example" and behind.is_own_page("https://a.example", "127.0.0.1:1")
    assert not private.is_own_page("", "127.0.0.1:1") and Addresses("::1", 1).for_host == "http://[::1]:1"


def test_each_link_gives_what_it_is_for_and_no_more(server):
    host, guest = pages = server.seat("scopa")
    spectator, table = server.page(host.invitation).catch_up(), host.state["table"]
    for key in ("", server.key[:-1], f"{table}.", f"{table}.{server.key}", table, f"../{table}.x", "é"):
        assert server.page(key).expect("refusal")["final"]
    for page in (guest, spectator):
        for do, fields in [
            ("open", {"game": "scopa", "options": {}, "seats": [], "name": "", "hints": True, "pace": "brisk"}),
            ("form", {"game": "scopa", "options": {}}),
            ("forget", {"table": table}),
            ("free", {"seat": 0}),
            ("bot", {"seat": 0, "plays": True}),
        ]:
            assert "does not allow" in page.refusal(do, **fields)
    for do in ("move", "hint", "propose"):
        fields = {"move": {"index": 0}, "propose": {"what": "undo"}}.get(do, {})
        assert "does not allow" in spectator.refusal(do, turn=to_move(pages).state["turn"], **fields)
    secrets = [server.key, *(key.partition(".")[2] for key in (host.key, host.invitation))]
    assert not [
        secret for secret in secrets if secret in "".join(spectator.heard + server.page(guest.key).catch_up().heard)
    ]
    assert guest.key.partition(".")[2] not in "".join(host.heard + server.lobby().heard)
    assert not any(pile["cards"] for pile in spectator.scene["piles"] if pile["role"] in ("hand", "stock"))
    seed = json.JSONDecoder().raw_decode((server.tables / f"{table}-1.json").read_text())[0]["seed"]
    assert seed > 10**9 and str(seed) not in "".join(host.heard + guest.heard)


def twin_decks(name, players):
    """Two decks that differ only in two cards that the first seat never sees, and nobody plays soon."""
    order = random.Random(1).sample(game(name).cards, len(game(name).cards))
    match = game(name).start(1, None, [order])
    hands = [match.cards("hand", seat) for seat in range(1, players)]
    one, other = hands[0][-1], [*hands[1:], match.cards("stock")[:-2]][0][-1]
    assert not {one, other} & {*re.findall(r"\w+", str(match.view(0).to_dict()))}
    return order, [{one: other, other: one}.get(card, card) for card in order], {one, other}


@pytest.mark.parametrize(("name", "players"), [("scopa", 2), ("hearts", 4), ("belote", 4), ("felifuda", 2)])
def test_two_matches_that_differ_only_in_hidden_cards_send_the_same_bytes(tmp_path, name, players):
    *decks, swapped = twin_decks(name, players)
    sent, script = [], []
    patch = f"import cardrules._web.dealing as d; left = {decks}; d.begin = lambda g: g.start(1, None, [left.pop()])"
    with Server(tmp_path, patch=patch) as server:
        for _ in decks:
            pages = server.seat(name, players)
            watchers = [server.page(key).catch_up() for key in (pages[0].key, pages[0].invitation)]
            for at in range({"scopa": 4, "felifuda": 8}.get(name, 14)):
                page = to_move(pages)
                moves = [
                    move for move in page.scene["moves"] if swapped.isdisjoint(part["id"] for part in move["parts"])
                ]
                if at == len(script):
                    script.append(sorted(move["text"] for move in moves)[: page.scene["choose"]])
                if page is pages[0]:
                    watchers[0].send("why", turn=page.state["turn"], card=page.hand[-1])
                    watchers[0].send("hint", turn=page.state["turn"])
                    watchers[0].expect("hint")
                if script[at][1:]:
                    page.send("gather", turn=page.state["turn"], cards=[text.split()[-1] for text in script[at]])
                    page.catch_up()
                else:
                    page.move([move["text"] for move in page.scene["moves"]].index(script[at][0]))
            sent.append(["\n".join(page.heard).replace(page.state["table"], "") for page in in_step(watchers)])
            assert len(watchers[0].heard) > 4
    assert sent[0] == sent[1]


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "7", '{"do": []}', '{"do": "move"}', '{"do": "move", "turn": "1.0", "index": -1}', "[" * 9000]
    + ['{"do": "move", "turn": "1.0", "index": 0.0}', '{"do": "sit", "seat": 1, "name": "\\ud800"}', b"\x00"],
    ids=range(11),
)
def test_a_malformed_message_is_refused_and_the_page_goes_on(server, text):
    page = server.page(server.open("scopa", ["me", "guest"])).catch_up()
    page.socket.send(text)
    assert "does not understand" in page.expect("refusal")["text"] and page.catch_up()


def test_past_a_limit_one_page_is_refused_and_the_others_notice_nothing(server):
    pages = server.seat("scopa")
    large, huge, hasty = (server.page(pages[0].invitation).catch_up() for _ in range(3))
    assert f"at most {limits.MESSAGE_BYTES} bytes" in large.refusal("why", card="x" * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        huge.refusal("why", card="x" * 5 * limits.MESSAGE_BYTES)
    for _ in range(limits.MESSAGES_AT_ONCE + 15):
        hasty.send("ping")
    assert "more than 20 messages a second" in hasty.expect("refusal")["text"]
    tabs = [server.page(pages[1].key).catch_up() for _ in range(limits.PAGES_IN_A_SEAT)]
    assert "too many pages" in pages[1].expect("refusal")["text"]
    to_move([pages[0], tabs[-1]]).move()


def test_the_limits_on_tables_spectators_and_connections(tmp_path):
    patch = "import cardrules._web.limits as l; l.TABLES = l.SPECTATORS = 1; l.STRANGERS = 1"
    with Server(tmp_path, patch=patch) as server:
        pages, lobby = server.seat("scopa"), server.lobby()
        wishes = {"game": "scopa", "options": {}, "seats": [], "name": "", "hints": True, "pace": "brisk"}
        assert "already 1 tables" in lobby.refusal("open", **wishes)
        server.page(pages[0].invitation).catch_up()
        assert "already has 1 spectators" in server.page(pages[0].invitation).expect("refusal")["text"]
        with connect(f"ws://{server.address}/socket", proxy=None) as silent:
            silent.send('{"do": "ping"}')
            silent.recv(timeout=60)
            with connect(f"ws://{server.address}/socket", proxy=None) as second:
                assert "too many connections" in second.recv(timeout=60)
        to_move(pages).move()


def test_the_limits_on_sockets_and_on_silence(tmp_path):
    with Server(tmp_path, patch="import cardrules._web.limits as l; l.CONNECTIONS = l.SECONDS_TO_GREET = 2") as server:
        lobbies = [server.lobby(), server.lobby()]
        with connect(f"ws://{server.address}/socket", proxy=None) as third:
            assert "too many connections" in third.recv(timeout=60)
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as silent:
            assert silent.recv(1) == b""
        lobbies[0].send("form", game="scopa", options={})
        assert lobbies[0].expect("form")


def test_a_page_that_reads_nothing_is_dropped_and_stalls_nobody(tmp_path):
    # Its socket is full from the start.
    patch = (
        "import asyncio, cardrules._web.limits as l, cardrules._web.line as m; l.BACKLOG = 6; write = m.Line.write\n"
        "m.Line.write = lambda line: asyncio.Event().wait() if line.socket.query_params else write(line)\n"
    )
    with Server(tmp_path, patch=patch + dealing(1)) as server:
        pages = server.seat("scopa")
        with connect(f"ws://{server.address}/socket?dead", proxy=None) as dead:
            dead.send(json.dumps({"do": "hello", "key": pages[0].invitation, "host": "", "language": "en"}))
            pages[0].until(lambda page: page.state["spectators"])
            for _ in range(10):
                to_move(pages).move()
            assert pages[0].catch_up().state["spectators"] == 0


def test_the_manual_states_every_limit():
    stated = re.findall(r"^\| [^|]+ \| ([\d,]+) \|", (ROOT / "docs" / "browser.md").read_text(), re.M)
    assert [int(figure.replace(",", "")) for figure in stated] == [v for k, v in vars(limits).items() if k.isupper()]
