"""SVG text -> shapes. Only what is listed here gets through, so a drawing can hold no script, link or style."""

import re
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from .. import limits
from ..diagnostics.wording import listing, quote
from .files import games_folder

TAGS = ("g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline", "text")
_NUMBERS, _PAINT = r"[-+.,\seE0-9]*", r"#[0-9a-fA-F]{3,8}|[a-zA-Z]+"
_MEASURES = "x y x1 y1 x2 y2 cx cy r rx ry width height points font-size"
_STROKES = "stroke-width stroke-dasharray stroke-miterlimit opacity fill-opacity stroke-opacity"
_WORDS = "fill-rule stroke-linecap stroke-linejoin text-anchor font-weight"
_VALUES = {
    **dict.fromkeys(f"{_MEASURES} {_STROKES}".split(), _NUMBERS),
    **dict.fromkeys(("fill", "stroke", "color"), _PAINT),
    **dict.fromkeys(_WORDS.split(), r"\w+"),
    "d": r"[-+.,\s0-9eEmMlLhHvVcCsSqQtTaAzZ]*",
    "transform": rf"(?:[\s,]*(?:translate|scale|rotate|skewX|skewY|matrix)\({_NUMBERS}\))*\s*",
}
# Only a bundled sheet may name its parts and repeat them, so no rule file can make a drawing that multiplies.
_IN_SHEETS = {"id": r"[\w-]+", "href": r"#[\w-]+"}


class Shape(NamedTuple):
    tag: str
    attributes: dict[str, str]
    inner: tuple["Shape", ...] = ()
    text: str = ""


def is_written_out(drawing: str) -> bool:
    """Otherwise it is the name of a bundled one, such as `french/spades`."""
    return drawing.lstrip().startswith("<")


def read_shapes(text: str, is_sheet: bool = False) -> Shape:
    """Raises ValueError, with the reason."""
    try:
        # Inside another element no entity can be declared.
        return _shape(ElementTree.fromstring(f"<g>{text}</g>"), is_sheet, 0)
    except ElementTree.ParseError as error:
        raise ValueError(f"it is not well-formed SVG ({str(error).partition(':')[0]})") from None


def _shape(element: ElementTree.Element, is_sheet: bool, depth: int) -> Shape:
    if depth > limits.DRAWING_DEPTH:
        raise ValueError(f"its groups are more than {limits.DRAWING_DEPTH} deep")
    tag = element.tag.rpartition("}")[2]
    if tag not in (*TAGS, *["use"] * is_sheet):
        raise ValueError(f"it may hold only {listing(TAGS, 'and')}, not {quote(tag)}")
    for name, value in element.attrib.items():
        if not (pattern := _VALUES.get(name) or is_sheet and _IN_SHEETS.get(name)):
            raise ValueError(f"{quote(name)} is not allowed in it")
        if not re.fullmatch(pattern, value, re.ASCII):
            raise ValueError(f"{quote(value)} cannot be the value of {quote(name)}")
    inner = tuple(_shape(child, is_sheet, depth + 1) for child in element)
    return Shape(tag, dict(element.attrib), inner, (element.text or "").strip() if tag == "text" else "")


@cache
def sheet_names() -> list[str]:
    return sorted(path.stem for path in (games_folder() / "drawings").glob("*.svg"))


@cache
def sheet(name: str) -> dict[str, Shape]:
    """Return a bundled sheet's drawings, by their ids."""
    text = (games_folder() / "drawings" / f"{name}.svg").read_text(encoding="utf-8")
    inside = text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]
    return {shape.attributes.pop("id"): shape for shape in read_shapes(inside, is_sheet=True).inner}


def bundled_drawings(sheet_name: str) -> list[str]:
    """An id that starts with `_` is only a part of others."""
    names = sheet(sheet_name) if sheet_name in sheet_names() else ()
    return [f"{sheet_name}/{name}" for name in names if not name.startswith("_")]
