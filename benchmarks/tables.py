"""Tables of four on loopback: how soon a move reaches every seat, and the server's memory. It needs Linux."""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from timing import CARDRULES, ROOT, within
from websockets.asyncio.client import connect

GAMES = ("scopone", "hearts", "belote", "whist")


class Page:
    def __init__(self, socket):
        self.socket, self.state, self.scene = socket, {}, {}

    async def send(self, do, **fields):
        await self.socket.send(json.dumps({"do": do, **fields}))

    async def expect(self, key):
        """Return the next message that has this key."""
        while True:
            message = json.loads(await self.socket.recv())
            assert message["is"] != "refusal", message
            self.state |= message.get("state", {})
            self.scene |= message.get("scene", {})
            if key in message:
                return message


class Server:
    def __init__(self, process):
        self.process = process
        self.address, self.key = re.search(r"http://(\S+)/#(\S+)", process.stdout.readline()).groups()

    def megabytes(self):
        """With the processes that its bots think in."""
        children = (file.read_text().split() for file in Path(f"/proc/{self.process.pid}/task").glob("*/children"))
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in (self.process.pid, *sum(children, [])))
        return sum(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses) / 1000

    async def page(self, key, language="en"):
        page = Page(await connect(f"ws://{self.address}/socket", max_size=None, proxy=None, ping_interval=None))
        await page.send("hello", key=key, host=self.key, language=language)
        return page

    async def open(self, game, seats, **options):
        lobby = await self.page(self.key)
        await lobby.send("open", game=game, options=options, seats=seats, name="Host", hints=True, pace="instant")
        page = await self.page((await lobby.expect("key"))["key"])
        await lobby.socket.close()
        return page

    async def table(self, game, **options):
        pages = [await self.open(game, ["me", "guest", "guest", "guest"], **options)]
        invitation = (await pages[0].expect("state"))["state"]["invitation"]["link"].partition("#")[2]
        for seat in (1, 2, 3):
            pages.append(await self.page(invitation, "fr" if seat == 3 else "en"))
            await pages[-1].send("sit", seat=seat, name=f"Guest {seat}")
        await asyncio.gather(*(page.expect("scene") for page in pages))
        return pages


async def move(pages):
    """Make a random move, and return the seconds until every seat has it."""
    page, start = next(page for page in pages if page.scene["moves"]), time.perf_counter()
    moves, turn = page.scene["moves"], page.state["turn"]
    if page.scene["choose"] > 1:
        await page.send("gather", turn=turn, cards=[one["parts"][0]["id"] for one in moves[: page.scene["choose"]]])
    else:
        await page.send("move", turn=turn, index=random.randrange(len(moves)))
    await asyncio.gather(*(page.expect("scene") for page in pages))
    return time.perf_counter() - start


async def play(tables, seconds, title, server):
    async def each(pages):
        times, due = [], start + random.random()
        while due < start + seconds and not pages[0].scene["result"]:
            await asyncio.sleep(due - time.perf_counter())
            times.append(await move(pages))
            due = max(due + 1, time.perf_counter())
        return times

    start = time.perf_counter()
    times = [1000 * one for own in await asyncio.gather(*map(each, tables)) for one in own]
    cuts, rate = statistics.quantiles(times, n=100), len(times) / (time.perf_counter() - start)
    figures = f"median {cuts[49]:.0f} ms, 95th percentile {cuts[94]:.0f} ms, slowest {max(times):.0f} ms"
    print(f"{title}: {rate:.0f} moves/s, {figures}, {server.megabytes():.0f} MB", flush=True)


async def open_new_games(server):
    """Each is loaded and compiled afresh, and its bots then play with no pause."""
    for game in ("koikoi", "tressette", "pisti", "felifuda", "escoba", "oh-hell", "basra", "hana-awase", "briscola"):
        lobby = await server.page(server.key)
        await lobby.send("form", game=game, options={})
        seats = (await lobby.expect("seats"))["seats"]
        page = await server.open(game, ["search"] * len(seats))
        for _ in range(20):
            await page.expect("scene")
        await asyncio.gather(page.socket.close(), lobby.socket.close())


async def finish_tables(server, count):
    for done in range(1, count + 1):
        if done % 2:
            pages = await server.table("whist", target="1")
            while not pages[0].scene["result"]:
                await move(pages)
        else:
            # Options that no table has had before, so that it is loaded and compiled anew.
            options = {"target": "1", "napola": "true", "napola_cap": str(3 + done // 2 % 7)}
            flags = ("re_bello", "fewest_cards", "redeal_kings", "asso_piglia_tutto")
            options |= {flag: str(bool(done // 14 >> at & 1)) for at, flag in enumerate(flags)}
            pages = [await server.open("scopa", ["search"] * 2, **options)]
            while not pages[0].scene.get("result"):
                await pages[0].expect("scene")
        await asyncio.gather(*(page.socket.close() for page in pages))
        if done % max(1, count // 4) == 0:
            print(f"After {done} finished tables: {server.megabytes():.0f} MB", flush=True)


async def measure(server, arguments):
    tables = [await server.table(GAMES[at % len(GAMES)]) for at in range(arguments.tables)]
    await play(tables, arguments.seconds, f"{len(tables)} tables", server)
    if arguments.finished:
        others = asyncio.create_task(open_new_games(server))
        await play(tables, 15, "The same, while other games are loaded, compiled and played by bots", server)
        await others
        await finish_tables(server, arguments.finished)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--finished", type=int, default=200, help="matches to play out afterwards; 0 for none")
    random.seed(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        command = [*within(ROOT), *CARDRULES, "serve", "--port", "0", "--no-open"]
        own = os.environ | {"CARDRULES_MATCHES": folder, "CARDRULES_CACHE": folder}
        with subprocess.Popen(command, cwd=folder, env=own, stdout=subprocess.PIPE, text=True) as process:
            try:
                asyncio.run(measure(Server(process), parser.parse_args()))
            finally:
                process.send_signal(signal.SIGINT)
