"""What a move would lead to, tried in a deal that the player imagines."""

from contextlib import suppress

from ..compiling.linking import Code
from ..compiling.sites import Fault
from ..playing.codec import ScoreSheet
from ..playing.moves import Move
from ..playing.sight import Sight
from ..runtime.kinds import Slots
from ..runtime.slots import PLAYER, STAGE

# Nobody picks more cards than this at once.
_LONGEST_RUN = 20


def moves_running(sight: Sight) -> int:
    """Return how many moves the player is to make at this decision before anything else is decided."""
    return _run(sight.codec.program.code("plain"), sight.imagine(0).core)


def _run(code: Code, core: Slots) -> int:
    """Moves cannot be chosen together if one of them opens up another, as by drawing a card."""
    asked, made = (core[STAGE], core[PLAYER]), 0
    with suppress(Fault):
        first = {*_legal(code, core)[::2]}
        while (core[STAGE], core[PLAYER]) == asked and made < _LONGEST_RUN:
            if not {*(legal := _legal(code, core))[::2]} <= first:
                return 1
            code.play(core, *legal[:2])
            made += 1
        return made if made < _LONGEST_RUN else 1
    return 1


def _legal(code: Code, core: Slots) -> Slots:
    legal: Slots = []
    code.list_moves(core, legal)
    return legal


def moves_ahead(sight: Sight, kinds: set[str]) -> tuple[list[Move], int]:
    """If the decision that another seat faces is coming round to the viewer, return its moves and how many are made.

    This is a forecast: what is chosen from it must be checked when the turn comes.
    """
    codec, decision = sight.codec, sight.decision if kinds else None
    if decision is None or not isinstance(sight.viewer, int):
        return [], 0
    if any(choice.offer.name not in kinds for choice in codec.program.decisions[decision].choices):
        return [], 0
    code, core = codec.program.code("plain"), sight.imagine(0).core
    stage = core[STAGE]
    with suppress(Fault):
        for _ in range(_LONGEST_RUN * codec.layout.players):
            if core[STAGE] != stage:
                break
            legal = _legal(code, core)
            if core[PLAYER] == sight.viewer:
                moves = codec.moves(legal)
                is_seen = not any(codec.mask(move.cards) & ~sight.known for move in moves)
                return (moves, _run(code, core)) if is_seen else ([], 0)
            code.play(core, *legal[:2])
    return [], 0


def receiver(sight: Sight) -> int | None:
    """Return the other seat that gets what the viewer picks at this decision, once everyone has picked."""
    codec, board, picked = sight.codec, sight.imagine(0), set[str]()
    code, core, stage = codec.program.code("plain"), board.core, board.core[STAGE]
    if not codec.program.gives_openly:
        return None
    try:
        for _ in range(_LONGEST_RUN * codec.layout.players):
            if core[STAGE] != stage:
                break
            legal = _legal(code, core)[:2]
            picked.update(codec.moves(legal)[0].cards if core[PLAYER] == sight.viewer else ())
            code.play(core, *legal)
    except Fault:
        return None
    hands = (place for place in codec.places if codec.rules.zones[place.name].owner == "player")
    owners = (place.owner for place in hands if picked and picked <= {*board.cards(place)})
    return next((owner for owner in owners if owner != sight.viewer), None)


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
