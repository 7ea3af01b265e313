"""Runs `cardrules serve`, and speaks to it as a page does."""

import json
import os
import re
import subprocess
import sys
from urllib.parse import urlsplit

from websockets.sync.client import connect

# Runs the command line after some Python of a test's own, which may fix the deal or lower a limit.
PATCHED = "import sys; exec(sys.argv.pop(1)); from cardrules._cli import main; sys.exit(main())"


def dealing(seed, decks=None):
    return f"import cardrules._web.dealing as d; d.begin = lambda game: game.start({seed}, None, {decks!r})"


class Server:
    def __init__(self, folder, *arguments, patch="", port=0):
        self.folder, self.arguments, self.patch, self.port, self.pages = folder, arguments, patch, port, []
        self.tables = folder / "matches" / "tables"
        self.start()

    def start(self):
        command = [sys.executable, "-c", PATCHED, self.patch, "serve", "--no-open", "--port", str(self.port)]
        env = {name: value for name, value in os.environ.items() if name != "CARDRULES_LANG"}
        env |= {"CARDRULES_MATCHES": str(self.tables.parent), "LC_ALL": "C.UTF-8"}
        with (self.folder / "errors.txt").open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *self.arguments], cwd=self.folder, env=env, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        self.link = re.search(r"http://\S+", self.process.stdout.readline())[0]
        parts = urlsplit(self.link)
        self.port, self.key, self.address = parts.port, parts.fragment, parts.netloc

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @property
    def errors(self):
        return (self.folder / "errors.txt").read_text()

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self.kill()
        self.close_pages()
        assert "Traceback" not in self.errors, self.errors

    def close_pages(self):
        while self.pages:
            self.pages.pop().close()

    def page(self, key, language="en", is_host=False):
        self.pages.append(page := Page(self, key, language, is_host))
        return page

    def lobby(self):
        page = self.page(self.key)
        page.contents = page.expect("lobby")
        return page

    def open(self, game, seats=(), pace="instant", hints=True, name="", **options):
        """Return the key of the host's place at a new table."""
        lobby, options = self.lobby(), {name: str(value) for name, value in options.items()}
        key = next(one["key"] for one in lobby.contents["games"] if game in (one["key"], one["file"]))
        lobby.send("open", game=key, options=options, seats=seats, name=name, hints=hints, pace=pace)
        key = lobby.expect("go")["key"]
        lobby.close()
        return key

    def seat(self, game, players=2, **options):
        """Return a page for each seat of a new table of people. The first is the host's."""
        host = self.page(self.open(game, ["me", *["guest"] * (players - 1)], name="Ada", **options), is_host=True)
        host.invitation, pages = urlsplit(host.expect("table")["state"]["invitation"]["link"]).fragment, [host]
        for seat, name in zip(range(1, players), ("Bo", "Cy", "Di", "Ed", "Flo", "Gus"), strict=False):
            pages.append(guest := self.page(host.invitation))
            guest.send("sit", seat=seat, name=name)
            guest.key = guest.expect("go")["key"]
        return in_step(pages)


class Page:
    def __init__(self, server, key, language, is_host):
        self.key, self.state, self.scene, self.heard = key, {}, {}, []
        self.socket = connect(
            f"ws://{server.address}/socket", max_size=None, max_queue=None, proxy=None, close_timeout=1
        )
        self.socket.__enter__()
        self.send("hello", key=key, host=server.key * is_host, language=language)

    def close(self):
        self.socket.close()

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))

    def receive(self):
        self.heard.append(text := self.socket.recv(timeout=60))
        if (message := json.loads(text))["is"] == "table":
            self.state, self.scene = self.state | message["state"], self.scene | message.get("scene", {})
        return message

    def expect(self, kind):
        while (message := self.receive())["is"] != kind:
            assert message["is"] != "refusal", message
        return message

    def until(self, holds):
        while not holds(self):
            self.expect("table")
        return self

    def refusal(self, do, **fields):
        self.send(do, **fields)
        return self.expect("refusal")["text"]

    def catch_up(self):
        """Whatever the table had to say before it answers this has then been heard."""
        self.send("sheets")
        self.expect("sheets")
        return self

    def move(self, index=0):
        """Make a move, and wait for the server to acknowledge it."""
        turn = self.state["turn"]
        if self.scene["choose"] > 1:
            cards = [move["parts"][0]["id"] for move in self.scene["moves"][: self.scene["choose"]]]
            self.send("gather", turn=turn, cards=cards)
        else:
            self.send("move", turn=turn, index=index)
        return self.until(lambda page: page.state["turn"] != turn)

    @property
    def hand(self):
        own = (pile for pile in self.scene["piles"] if pile["role"] == "hand" and self.state["seat"] in pile["seats"])
        return next(own)["cards"]


def in_step(pages):
    return [page.catch_up() for page in pages]


def to_move(pages):
    return next(page for page in in_step(pages) if page.scene["moves"])
