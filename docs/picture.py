"""Redraws table.svg, the README's picture, from the real table.

Usage: python docs/picture.py [GAME SEED MOVES COLUMNS ROWS FILE]
"""

import asyncio
import re
import sys
from pathlib import Path

import cardrules
from cardrules._table.sitting import Sitting
from cardrules._terminal.screen.app import TableApp


async def draw(name: str, seed: int, moves: int, columns: int, rows: int) -> str:
    game = cardrules.load(name)
    sitting = Sitting(game.start(seed), ["human", *["greedy"] * (game.players - 1)])
    while len(sitting.chronicle.moments) <= moves or not sitting.waits_for_human:
        match = cardrules.Match(game, sitting.position)
        sitting.play(cardrules.bot("greedy").choose(match.view(match.player or 0), seed))
    app = TableApp(sitting, pace=0)
    async with app.run_test(size=(columns, rows)) as pilot:
        await pilot.pause(0.5)
        assert app.picker
        app.picker.point_at_moves([max(app.picker.moves, key=lambda move: len(move["parts"]))["text"]])
        app.redraw()
        await pilot.pause(0.5)
        # The picture must not fetch a font.
        picture = re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(title=f"cardrules play {name}"), flags=re.S)
        return picture.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")


if __name__ == "__main__":
    name, *numbers, file = sys.argv[1:] or ["scopa", "34", "13", "80", "24", str(Path(__file__).with_name("table.svg"))]
    Path(file).write_text(asyncio.run(draw(name, *map(int, numbers))), encoding="utf-8")
