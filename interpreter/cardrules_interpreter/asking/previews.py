"""What a move would lead to, tried in a deal that the player imagines."""

from contextlib import suppress

from ..compiling.sites import Fault
from ..playing.codec import ScoreSheet
from ..playing.sight import Sight
from ..runtime.kinds import Slots
from ..runtime.slots import PLAYER, STAGE

# Nobody picks more cards than this at once.
_LONGEST_RUN = 20


def moves_running(sight: Sight) -> int:
    """Return how many moves the player is to make at this decision before anything else is decided."""
    code, core, made = sight.codec.program.code("plain"), sight.imagine(0).core, 0
    asked = core[STAGE], core[PLAYER]
    with suppress(Fault):
        while (core[STAGE], core[PLAYER]) == asked and made < _LONGEST_RUN:
            legal: Slots = []
            code.list_moves(core, legal)
            code.play(core, legal[0], legal[1])
            made += 1
        return made if made < _LONGEST_RUN else 1
    return 1


def sheet_after(sight: Sight, index: int) -> ScoreSheet | None:
    """Return the round's score if one of the legal moves ends it, and no hidden card can bear on that."""
    codec, program, name = sight.codec, sight.codec.program, sight.moves()[index].name
    if len(program.open_lines) < len(program.lines) or name not in program.open_endings:
        return None
    core = sight.imagine(0).core
    try:
        program.code("plain").play(core, *sight.legal[2 * index : 2 * index + 2])
    except Fault:
        return None
    return codec.sheet(codec.keep_sheet(core))
