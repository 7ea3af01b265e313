"""Hints, and the review of a round, in a player's words. They are made from that seat's appraisals alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardrules_interpreter.engine import Appraisal, Effect, Move

from .._words.language import Proper
from .._words.lexicon import Lexicon

_MOST_OTHERS, _MOST_REASONS, _MOST_MISTAKES = 3, 2, 3
# An effect on the next turn is told if it differs in this share of the deals.
_NOTICEABLE = 0.05


class Hint(NamedTuple):
    """`moves` make up one choice. The `appraisals` are those of the first of them."""

    moves: list[Move]
    appraisals: list[Appraisal]


class Decision(NamedTuple):
    """A move that a person made, as their `turn` of the round counted from 1, and what the moves were worth then."""

    turn: int
    made: Move
    appraisals: list[Appraisal]


def _cost(appraisal: Appraisal) -> tuple[bool, float]:
    return appraisal.risks_match, appraisal.loss


class Adviser:
    def __init__(self, lexicon: Lexicon, seats: Sequence[str]) -> None:
        self.lexicon, self.seats, self.language, self.phrase = lexicon, seats, lexicon.language, lexicon.language.phrase
        rules = lexicon.rules
        # Until the round is over, to lead in one of these is not to have won it.
        self.races = {item.entry.name for item in rules.scoring if item.most} if rules else set()
        lines = lexicon.engine.lines if lexicon.engine else {}
        self.settling = [name for name, line in lines.items() if line.section == "settling"]

    def label(self, move: Move) -> str:
        return self.lexicon.move_label(move, self.seats)

    def hint(self, hint: Hint) -> list[str]:
        """Return the advice, what it is worth and why, and how the other moves compare."""
        phrase, (best, *others) = self.phrase, hint.appraisals
        lines = [phrase("Hint: {move}", move=", ".join(map(self.label, hint.moves)))]
        if not others or hint.moves[1:]:
            return lines
        worse = sorted((one for one in others if one.is_worse), key=_cost)[:_MOST_OTHERS]
        dearer = [one for one in worse if not one.risks_match]
        lines += [self.worth(best), *(self.why(best, dearer[-1]) if dearer else ())]
        if level := [Proper(self.label(one.move)) for one in others if not one.is_worse][:_MOST_OTHERS]:
            lines.append(phrase("Level with it: {moves}.", moves=self.language.listing(level)))
        for one in worse:
            move = self.label(one.move)
            lines.append(
                phrase("{move} is worse for your chances in the match.", move=move)
                if one.risks_match
                else phrase("{move} is worse by about {points}.", move=move, points=self.points(one.loss))
            )
        return lines

    def review(self, decisions: Sequence[Decision]) -> list[str]:
        phrase, lines = self.phrase, []
        made = [(one, own) for one in decisions for own in one.appraisals if own.move == one.made and own.is_worse]
        for decision, own in sorted(made, key=lambda pair: _cost(pair[1]), reverse=True)[:_MOST_MISTAKES]:
            best = decision.appraisals[0]
            parts = {"turn": decision.turn, "made": self.label(own.move), "best": self.label(best.move)}
            if own.risks_match:
                lines.append(phrase("At your move {turn}, {made} put the match at risk. Better was {best}.", **parts))
                continue
            said = phrase(
                "At your move {turn}, {made} cost about {points}. Better was {best}.",
                **parts,
                points=self.points(own.loss),
            )
            lines.append(" ".join([said, *self.why(best, own)]))
        return lines or [phrase("None of your moves in the last round was clearly worse than another.")]

    def points(self, points: float) -> str:
        if points >= 10 or abs(points - round(points)) < 0.005 < points:
            return self.language.plural("{n} point", "{n} points", round(points))
        whole, _, part = f"{max(points, 0.01):.{1 if points >= 0.095 else 2}f}".partition(".")
        if int(whole) >= 2:
            return self.phrase("{whole}.{part} points", whole=whole, part=part)
        return self.language.phrase_as("below two", "{whole}.{part} points", whole=whole, part=part)

    def worth(self, best: Appraisal) -> str:
        if abs(best.worth) < 0.05:
            return self.phrase("With it, you should end the round about level with the others.")
        if best.worth > 0:
            return self.phrase(
                "With it, you should end the round about {points} ahead.", points=self.points(best.worth)
            )
        return self.phrase("With it, you should end the round about {points} behind.", points=self.points(-best.worth))

    def why(self, best: Appraisal, rival: Appraisal) -> list[str]:
        names = [*self.deciding(best, rival)]
        # One outcome is often settled in several lines, of which the first names it best.
        echoes = [name for name in self.settling if name in names][1:]
        first = [name for name in names if name not in echoes][:_MOST_REASONS]
        told = {name: self.reason(name, best.effects[name], rival.effects[name]) for name in first}
        items = [self.phrase("“{label}”", label=self.lexicon.item(name)) for name in first if not told[name]]
        parts = {"move": self.label(rival.move), "items": self.language.listing(items)}
        later = [self.phrase("It does better than {move} for {items}.", **parts)] if items else []
        return [*filter(None, told.values()), *later]

    def deciding(self, best: Appraisal, rival: Appraisal) -> Iterator[str]:
        """Only lines that make up much of the difference are named, those that make up the most first."""
        gaps = {name: effect.points - rival.effects[name].points for name, effect in best.effects.items()}
        for name in sorted((name for name in gaps if gaps[name] >= rival.loss / 4), key=lambda name: -gaps[name]):
            if self.lexicon.engine and not self.lexicon.is_unsaid(self.lexicon.engine.lines[name]):
                yield name

    def reason(self, name: str, own: Effect, other: Effect) -> str | None:
        """Say what a move does for a line by the seat's next turn, or for a settling line in the end."""
        phrase, item = self.phrase, self.lexicon.item(name)
        if name in self.settling:
            if other.points < 0:
                return phrase("It lowers the risk of “{item}”.", item=item)
            return phrase("It raises your chances of “{item}”.", item=item)
        if name not in self.races:
            if own.our_gain >= 1 > other.our_gain + _NOTICEABLE:
                return phrase("It wins “{item}”.", item=item)
            if own.their_gain == 0 and other.their_gain >= _NOTICEABLE:
                return phrase("It leaves the others no “{item}”.", item=item)
            if own.our_loss == 0 and other.our_loss >= _NOTICEABLE:
                return phrase("It keeps clear of “{item}”.", item=item)
            if own.their_loss >= 1 > other.their_loss + _NOTICEABLE:
                return phrase("It gives “{item}” to another side.", item=item)
        return None
