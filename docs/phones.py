"""Redraws the README's picture of three phones, from the real page in Chromium: python docs/phones.py"""

import io
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))

from browsing import Visitor, launch  # noqa: E402
from hosting import Server, dealing  # noqa: E402

# A game, a language, and how many taps are made first.
SHOTS = [("scopa-italiana", "en", 1), ("koikoi", "en", 9), ("belote", "fr", 6)]
WIDTH, HEIGHT, GAP = 540, 960, 24

if __name__ == "__main__":
    picture = Image.new("RGB", (len(SHOTS) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), patch=dealing(5)) as server:  # noqa: SIM117
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for at, (game, locale, taps) in enumerate(SHOTS):
                link = f"http://{server.address}/#{server.open(game, name='Ada')}"
                visitor = Visitor(browser, link, locale=locale, reduced_motion="reduce")
                for _ in range(taps):
                    visitor.page.wait_for_selector(".bar.yours")
                    visitor.step()
                    time.sleep(1)
                shot = Image.open(io.BytesIO(visitor.page.screenshot()))
                picture.paste(shot.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), (at * (WIDTH + GAP), 0))
    picture.save(HERE / "phones.webp", quality=85)
