"""How soon the language server's diagnostics follow a keystroke, in a copy of each of some bundled games."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from editing import CURSOR, Editor  # noqa: E402

# As it is typed, the file is sometimes sound and sometimes not.
TYPED = "  extra: {when: count(won where suit == H) > 5, points: 10}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["belote"])
    for name in parser.parse_args().games:
        text = (ROOT / "games" / f"{name}.yaml").read_text(encoding="utf-8")
        before, heading, after = text.partition("\nscoring:\n")
        typings = {
            "in a half-typed rule": [
                before + heading + TYPED[:end] + CURSOR + "\n" + after for end in range(3, len(TYPED))
            ],
            "in a comment, with the file sound": [f"{before}\n# {'a' * end}{heading}{after}" for end in range(50)],
        }
        with tempfile.TemporaryDirectory() as folder:
            editor = Editor(folder)
            editor.type(text)
            editor.diagnostics()
            for where, texts in typings.items():
                times = []
                for typed in texts:
                    start = time.perf_counter()
                    editor.type(typed)
                    editor.diagnostics()
                    times.append(1000 * (time.perf_counter() - start))
                middle, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                print(
                    f"{name}, {where}: median {middle:.0f} ms, 95th percentile {high:.0f} ms, most {max(times):.0f} ms"
                )
            editor.close()


if __name__ == "__main__":
    main()
