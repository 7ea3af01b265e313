"""The page for each diagnostic code. The text is in codes.yaml, where the tests run every example."""

import textwrap
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def explanations() -> dict[str, dict[str, Any]]:
    pages: dict[str, dict[str, Any]] = yaml.safe_load(
        Path(__file__).with_name("codes.yaml").read_text(encoding="utf-8")
    )
    return pages


def page(code: str) -> list[str]:
    parts = explanations()[code]
    lines = [f"{code}: {parts['title']}", "", *textwrap.wrap(parts["text"], 100)]
    files = [(f"With {name}:", text) for name, text in parts.get("files", {}).items()]
    for heading, text in [*files, ("Wrong:", parts["wrong"]), ("Right:", parts["right"])]:
        lines += ["", heading, *textwrap.indent(text, "    ").splitlines()]
    return lines
