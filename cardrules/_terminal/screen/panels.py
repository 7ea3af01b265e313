"""The text round the felt: the heading, the table's facts, and the scoring as it stands."""

from rich.cells import cell_len

from ..._table.scene import Scene
from ..._words.language import Language
from ..._words.wrapping import wrapped
from ..lines import labelled, scores_line, sides_from_viewer
from .canvas import fitted


def heading(scene: Scene, language: Language, width: int) -> str:
    scores = scores_line(scene, language)
    title = fitted(f"{scene['game']} · {scene['heading']}", width)
    room = width - cell_len(title) - cell_len(scores)
    return title + " " * room + scores if room > 1 else f"{title}\n{_flowed(scores.split(' · '), width)}"


def facts(scene: Scene, language: Language, width: int) -> str:
    unseen = (pile for pile in scene["piles"] if not pile["seats"] and pile["count"] > len(pile["cards"]))
    return _flowed([*scene["facts"], *(labelled(language, pile["label"], pile["text"]) for pile in unseen)], width)


def _flowed(parts: list[str], width: int) -> str:
    """Put short parts on as few lines as will hold them, without breaking one."""
    lines = [""]
    for part in parts:
        if lines[-1] and cell_len(lines[-1] + part) + 3 > width:
            lines.append(part)
        else:
            lines[-1] += f" · {part}" if lines[-1] else part
    return "\n".join(lines)


def scoring_title(scene: Scene, language: Language, width: int) -> str:
    """It names the columns, if nothing else fits."""
    sides = " / ".join(scene["sides"][side]["name"] for side in sides_from_viewer(scene))
    title = labelled(language, language.phrase("Scoring"), sides)
    return title if cell_len(title) <= width - 3 else sides


def scoring(scene: Scene, width: int, is_roomy: bool) -> list[str]:
    """The viewer's side comes first. What an item still needs takes the place of its figures while they are all 0."""
    lines = []
    for item in scene["scoring"]:
        figures = " ".join(f"{item['figures'][side]:>2}" for side in sides_from_viewer(scene))
        is_open = item["note"] and set(item["figures"]) == {"0"}
        if is_open:
            note = f"{item['label']}, {item['note']}"
            lines += wrapped(note, width, "", "  ") if is_roomy else [fitted(note, width)]
            continue
        label = fitted(item["label"], width - len(figures) - 1)
        lines.append(label + " " * (width - cell_len(label) - len(figures)) + figures)
        lines += wrapped(item["note"], width, "  ", "  ") if is_roomy else []
    return lines
