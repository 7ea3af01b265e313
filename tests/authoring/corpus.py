"""The mistakes in mistakes/*.txt, and what `validate` says of each.

A case is `=== title`, the text of my.yaml, any further files after `--- NAME`, and the output after `--- output`.
Run this file to rewrite the outputs, and then read the diff.
"""

import contextlib
import io
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from cardrules._cli import main
from cardrules_dsl.reading.files import games_folder

TOPICS = sorted(Path(__file__).with_name("mistakes").glob("*.txt"))
# What changes whenever a bundled game does.
_UNSTABLE = [
    (rf"(?m)^( *(?:-->|:::)) {re.escape(str(games_folder()))}.*\n(?:(?: *\d* \|.*|\.\.\.)\n)*", r"\1 (bundled)\n"),
    (r"(note: the (?:bundled games|options|rules|steps|scoring items|moves|zones|counters) are) .*", r"\1 ..."),
    (r"(note: a card has suit, rank, class).*", r"\1 ..."),
    (r"with seed \d+", "with seed N"),
    (r"--seed \d+", "--seed N"),
    (r"(after the moves:) .*", r"\1 ..."),
    (r"(at move) \d+, .*", r"\1 ..."),
    (r"in [\d,]+ rounds,", "in N rounds,"),
    (r"(?m)played [\d,]+ rounds under \d+ settings?(.*\n)(?:  (?!never).*\n)*", r"played N rounds under N settings\1"),
    (r"(?m)^\d+ (errors?|warnings?) .*shows a worked example\n", ""),
]


@dataclass
class Case:
    title: str
    files: dict[str, str]
    output: str


def read_cases(path):
    for text in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
        title, _, body = text.partition("\n")
        parts = ["my.yaml", *re.split(r"(?m)^--- (\S+)\n", body)]
        files = dict(zip(parts[::2], parts[1::2], strict=True))
        output = files.pop("output", "").strip()
        yield Case(title, {name: text.rstrip("\n") + "\n" for name, text in files.items()}, output)


def output_of(case, folder):
    for name, text in case.files.items():
        (folder / name).write_text(text, encoding="utf-8")
    out = io.StringIO()
    with contextlib.chdir(folder), contextlib.redirect_stdout(out):
        main(["validate", "my.yaml"])
    text = out.getvalue()
    for pattern, stable in _UNSTABLE:
        text = re.sub(pattern, stable, text)
    # The margin is as wide as the longest line number, which may be a bundled file's.
    return re.sub(r"(?m)^ *(\d*) (?=[|=])|^ +(?=-->|:::)", _margin, text).strip()


def _margin(found):
    return "  " if found.group(1) is None else f"{found.group(1):>2} "


def rewrite(path):
    texts = []
    for case in read_cases(path):
        with tempfile.TemporaryDirectory() as folder:
            parts = {**case.files, "output": output_of(case, Path(folder)) + "\n"}
        texts.append(f"=== {case.title}\n" + parts.pop("my.yaml") + "".join(f"--- {k}\n{v}" for k, v in parts.items()))
    path.write_text("\n".join(texts), encoding="utf-8")


if __name__ == "__main__":
    for topic in TOPICS:
        rewrite(topic)
