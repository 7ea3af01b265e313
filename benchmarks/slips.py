"""How many of a newcomer's slips `validate` warns of, and how many of their correct twins.

The house rules in slips/ are model-written, from the manual alone. The checks were made with `seen` in view, and
without `unseen`.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent


def verdict(source: Path, text: str) -> tuple[set[str], list[str]]:
    """Return each finding, and the summary."""
    folders = os.pathsep.join(str(source / part) for part in ("", "dsl", "interpreter"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "house.yaml").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "cardrules", "validate", "house.yaml", "--format", "json"]
        ran = subprocess.run(
            command, cwd=folder, env={**os.environ, "PYTHONPATH": folders}, capture_output=True, check=False
        )
    said: dict[str, Any] = json.loads(ran.stdout)
    file = said["files"][0]
    unseen = [f"{one['how']}: {one['what']}" for one in file.get("unseen", ())]
    return {f"{one['code']}: {one['message']}" for one in said["diagnostics"]}, [*file.get("summary", ()), *unseen]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("seen", "unseen"))
    parser.add_argument("--at", metavar="COMMIT", help="measure that commit's validate")
    arguments = parser.parse_args()
    pairs = yaml.safe_load((ROOT / "benchmarks" / "slips" / f"{arguments.part}.yaml").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        if arguments.at:
            archive = subprocess.run(["git", "archive", arguments.at], cwd=ROOT, capture_output=True, check=True).stdout
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
        judge = partial(verdict, Path(folder) if arguments.at else ROOT)
        wrong, right = ([*pool.map(judge, (pair[twin] for pair in pairs.values()))] for twin in ("wrong", "right"))
    for (name, pair), (found, summary), (false, _) in zip(pairs.items(), wrong, right, strict=True):
        if not found - false:
            print(f"missed {name}\n  meant: {pair['meant']}", *(f"  said: {line}" for line in summary), sep="\n")
        for finding in sorted(false):
            print(f"warned of the correct {name}\n  {finding}")
    counts = {
        "slips with a finding": sum(bool(found) for found, _ in wrong),
        "slips with a finding that the twin lacks": sum(
            bool(a - b) for (a, _), (b, _) in zip(wrong, right, strict=True)
        ),
        "correct twins with a finding": sum(bool(found) for found, _ in right),
    }
    for what, count in counts.items():
        print(f"{what}: {count} of {len(pairs)} ({count / len(pairs):.0%})")


if __name__ == "__main__":
    main()
