"""Finds the `because` that bars a move, by following the rules down the branches that apply now."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest

from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import Offer
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import CARD, CARDS, CATCHES, RANGE

from ..compiling.context import Env
from ..compiling.decisions import on_offer
from ..playing.board import Board
from .values import Asker


class Inquiry(Asker):
    """Asks why the player may not make a move. Each answer is empty where the rules give no reason."""

    def __init__(self, board: Board) -> None:
        assert board.player is not None and board.decision is not None
        super().__init__(board, board.player)
        decision = self.codec.program.decisions[board.decision]
        self.offers = [offered.choice.offer for offered in on_offer(self.context, decision)]

    def may_play(self, offer: Offer, card: str) -> bool:
        return bool(offer.cards and self.gives(offer.cards, self.env, self.codec.mask([card])))

    def why_not_card(self, offer: Offer, card: str) -> str:
        return self.reason(offer.cards, self.env, self.codec.mask([card])) if offer.cards else ""

    def why_not_catch(self, offer: Offer, card: str, takes: Sequence[str]) -> str:
        if takes or not offer.catches:
            return self.why_not(offer, card, [], takes)
        return self.reason(offer.catches, self.playing(offer, card))

    def why_not(self, offer: Offer, card: str | None, named: Sequence[int | str], cards: Iterable[str] = ()) -> str:
        """`cards` are those that it takes, or plays together."""
        env, barred = self.with_names(offer, self.playing(offer, card), named)
        if barred is not None:
            return barred
        if offer.catches and (mask := self.codec.mask(cards)) and not self.gives(offer.catches, env, mask):
            return self.reason(offer.catches, env, mask)
        env = env.bind(offer.taken, self.context.fold.constant(self.codec.mask(cards), "cards"))
        return self.reason(offer.when, env) if offer.when and not self.is_present(offer.when, env) else ""

    def with_names(self, offer: Offer, env: Env, named: Sequence[int | str]) -> tuple[Env, str | None]:
        """Return the reason too, if one of them cannot be named."""
        for one, value in zip_longest(offer.names, named[: len(offer.names)]):
            code = None if value is None else self.codec.encoded(one.local.type, value)
            if one.choices.type == RANGE:
                low, high = map(self.number, self.context.ends(one.choices, env))
                if code is None or not low <= code <= high:
                    return env, ""
            elif one.choices.type == CARDS:
                if code is None or not self.gives(one.choices, env, 1 << code - 1):
                    return env, self.reason(one.choices, env, 1 << code - 1 if code else 0)
            elif code is None or code not in self.several(self.context.lower(one.choices, env)):
                return env, self.reason(one.choices, env)
            env = env.bind(one.local, self.context.fold.constant(code))
        return env, None

    def playing(self, offer: Offer, card: str | None) -> Env:
        return self.env.bind(offer.card, self.context.fold.constant(self.codec.encoded(CARD, card)))

    def is_present(self, term: Term, env: Env) -> bool:
        asked = self.context.lower(term, env)
        return bool(self.several(asked) if asked.kind in ("list", "catches") else self.number(asked))

    def gives(self, term: Term, env: Env, wanted: int) -> bool:
        if term.type == CATCHES:
            return wanted in self.several(self.context.lower(term, env))
        return term.type == CARDS and self.number(self.context.lower(term, env)) & wanted == wanted

    def reason(self, term: Term, env: Env, refused: int = 0) -> str:
        """`refused` is the mask of the card or the catch that was asked for, where the term offers such things."""
        reason, context, parts = partial(self.reason, refused=refused), self.context, term.parts
        match term:
            case terms.Because(inner=terms.Call(function="fewest", args=(all,))) if refused:
                # What is no catch at all is not barred for its size.
                return term.reason if self.gives(all, env, refused) else reason(all, env)
            case terms.Because():
                return reason(term.inner, env) or term.reason
            case terms.RuleUse(definition=definition):
                given = dict(zip(definition.parameters, context.lower_parts(term, env), strict=True))
                return reason(definition.body, Env(env.seat, given))
            case terms.AsSeat():
                return reason(term.inner, env._replace(seat=context.somebody(term.seat, env)))
            case terms.Conditional():
                return reason(term.then if self.is_present(term.condition, env) else term.other, env)
            case terms.Otherwise():
                first, *later = _alternatives(term)
                if not self.is_present(first, env):
                    return reason(_without_first(term), env)
                # The first comes before the others only for what one of them would have allowed.
                passed_over = not refused or any(self.gives(one, env, refused) for one in later)
                return reason(first, env) if passed_over else reason(later[-1], env) or reason(first, env)
            case terms.Logic(sign="and"):
                return reason(term.right if self.is_present(term.left, env) else term.left, env)
            case terms.Table():
                line = next(value for matches, value in context.lines(term, env) if self.number(matches))
                return reason(line, env) if line else ""
            case terms.Where() | terms.Arithmetic(sign="-") | terms.Call(function="fewest"):
                return "" if refused and self.gives(parts[0], env, refused) else reason(parts[0], env)
            case terms.AsCards() | terms.AsCatches() | terms.Call(function="singles" | "combined" | "unions" | "sets"):
                return reason(parts[0], env)
            case terms.Logic() | terms.Arithmetic(sign="+"):
                return reason(term.left, env) or reason(term.right, env)
        return ""


def _alternatives(term: Term) -> list[Term]:
    return [*_alternatives(term.first), *_alternatives(term.second)] if isinstance(term, terms.Otherwise) else [term]


def _without_first(term: terms.Otherwise) -> Term:
    if not isinstance(term.first, terms.Otherwise):
        return term.second
    return terms.Otherwise(term.at, term.type, _without_first(term.first), term.second)
