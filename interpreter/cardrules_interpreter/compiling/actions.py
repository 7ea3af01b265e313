"""Writes the statements for actions that move cards and change counters.

Cards move through `transfer` and `deal`, which keep track of who has seen what. Where nothing can be learnt and no
one is told, a move between two masks is written in place instead.
"""

from collections.abc import Iterator

from cardrules_dsl import limits
from cardrules_dsl.model.rules import Action, Offer, Step, Zone
from cardrules_dsl.model.terms import CARDS, Term, place_of

from ..runtime.slots import DEALER, INTO, ON_TOP, PLAYER, SECRETLY, UNDER
from .expressions import Node
from .lowering import Env, Lowerer
from .printer import Emitter, Lines, indent

_WAYS = {"to": ON_TOP, "under": UNDER, "into": INTO}
_ACTION_WORK = 50


class Actions:
    def __init__(self, lowerer: Lowerer, emitter: Emitter, telling: bool) -> None:
        self.lowerer, self.emitter, self.telling = lowerer, emitter, telling
        self.fold, self.layout = lowerer.fold, lowerer.layout
        self.reasons: list[str] = []
        self.work = 0
        # While a move is written: the zones that its cards probably lie in, and its card if that is secret.
        self.likely: dict[Node, list[Node]] = {}
        self.secret: Node | None = None

    def lower(self, term: Term | None, env: Env) -> Node:
        assert term
        node = self.lowerer.lower(term, env)
        self.work += node.cost
        return node

    def note(self, step: Step) -> Lines:
        watched = self.lowerer.observer and self.lowerer.observer.number(step.entry)
        return [f"reach({watched})"] if watched else []

    def write(self, action: Action, env: Env) -> Lines:
        self.work += _ACTION_WORK
        write = {"deal": self.deal, "move": self.move, "show": self.show}.get(action.verb, self.change)
        return write(action, env)

    def redeal(self, action: Action) -> Lines:
        self.reasons.append(action.reason)
        return [f"tell(s, REDEALT, {len(self.reasons) - 1}, 0, 0)"] if self.telling else []

    def begin_move(self, offer: Offer, env: Env) -> Lines:
        card = env.locals[offer.card]
        if offer.catches:
            self.likely[env.locals[offer.taken]] = list(self.zones_in(self.lowerer.lower(offer.catches, env)))
        if offer.cards is None:
            return []
        self.likely[self.fold.as_cards(card)] = list(self.zones_in(self.lowerer.lower(offer.cards, env)))
        self.secret = card if offer.secret else None
        # A card that goes straight to an open zone shows itself.
        first = next((step for step in offer.do.walk() if step.action or step.when or step.repeat_while), None)
        action = first.action if first and not first.when else None
        zone = place_of(action.target)[0].value if action and action.verb == "move" and action.target else None
        if action and zone and self.is_open(zone) and self.lower(action.value, env) is self.fold.as_cards(card):
            return []
        return [] if offer.secret else [f"learn(s, BITS[card], {self.layout.everyone})"]

    def end_move(self) -> None:
        self.likely, self.secret = {}, None

    def is_open(self, zone: Zone) -> bool:
        return zone.seen_by == "all"

    def zones_in(self, cards: Node) -> Iterator[Node]:
        """Yield the piles that some cards probably come from. It is only a guess, which the code checks."""
        if cards in self.likely:
            yield from self.likely[cards]
        elif cards.op == "load" and cards.value:
            yield cards
        elif cards.op == "call":
            given = dict(zip(cards.value.parameters, cards.args, strict=True))
            if given.get(self.lowerer.player, self.lowerer.player) is self.lowerer.player:
                yield from (zone for zone in self.zones_in(cards.value.body) if zone.free <= {self.lowerer.player})
        else:
            parts = cards.args if cards.op in ("if", "otherwise", "|", "joined") else cards.args[:1]
            for part in parts:
                yield from self.zones_in(part) if part.kind in ("cards", "catches") else ()

    def is_secret(self, node: Node) -> bool:
        """Whether which cards these are depends on something that not everyone can see."""
        if node is self.secret:
            return True
        if node.op == "load":
            return bool(node.value) and not self.is_open(node.value[0])
        if node.op in ("top", "bottom", "count"):
            return any(self.is_secret(arg) for arg in node.args if arg.op != "load")
        return any(self.is_secret(arg) for arg in (*node.args, *([node.value.body] if node.op == "call" else [])))

    def move(self, action: Action, env: Env) -> Lines:
        assert action.target
        value, cards = self.emitter.value, self.lower(action.value, env)
        zone, pile = self.lowerer.pile(action.target, env)
        whole = cards.op == "load" and cards.value
        way = _WAYS[action.way] + (SECRETLY if not whole and self.is_secret(cards) else 0)
        lines = [f"transfer(s, moved, {value(pile)}, {way})"]
        single = cards.op == "look_up" and cards.value[1:] == self.fold.bits[1:] and cards.args[0].low > 0
        if self.telling or not self.is_open(zone) or action.way != "to" or (zone.ordered and not single):
            return [f"moved = {value(cards)}", "if moved:", *indent(lines)]
        target = f"s[{value(self.lower(action.target, env).args[0])}]"
        put = [f"{target} |= moved"]
        if zone.ordered:
            put.insert(0, f"s[ORDERS[{value(pile)}] + {target}.bit_count()] = moved")
        if whole:
            return [f"moved = {value(cards)}", f"{value(cards)} = 0", *put]
        for source in list(dict.fromkeys(self.zones_in(cards)))[:2][::-1]:
            quick = [f"{value(source)} ^= moved", *put]
            if not source.value[0].ordered:
                lines = [f"if {value(source)} & moved == moved:", *indent(quick), "else:", *indent(lines)]
            elif not single:
                lines = [f"if {value(source)} == moved:", *indent(quick), "else:", *indent(lines)]
        return [f"moved = {value(cards)}", *lines]

    def deal(self, action: Action, env: Env) -> Lines:
        assert action.target
        value, lowerer = self.emitter.value, self.lowerer
        source = lowerer.pile(action.source, env)[1] if action.source else self.fold.constant(self.layout.stock.number)
        site = lowerer.sites.add("short-deal", "there are not enough cards left for this deal", action.span)
        seats = [env.seat]
        if action.way == "each":
            owners = self.layout.owners(action.target.value.owner)
            seats = [lowerer.seat_after(env.seat, self.fold.constant(n)) for n in range(owners)]
        piles = (lowerer.pile(action.target, Env(seat, env.locals))[1] for seat in seats)
        deals = [f"deal(s, dealt, {value(source)}, {value(pile)}, {site})" for pile in piles]
        return [f"dealt = {value(self.lower(action.value, env))}", *deals]

    def show(self, action: Action, env: Env) -> Lines:
        seats = str(self.layout.everyone)
        if action.target:
            seats = f"1 << {self.emitter.value(self.lowerer.somebody(self.lower(action.target, env), action.target))}"
        return [f"show(s, {self.emitter.value(self.lower(action.value, env))}, {seats})"]

    def change(self, action: Action, env: Env) -> Lines:
        assert action.target and action.value
        emitter, lowerer, new = self.emitter, self.lowerer, self.lower(action.value, env)
        if action.target.op in ("player", "dealer"):
            seat = emitter.value(lowerer.somebody(new, action.value))
            return [f"p = {seat}", f"s[{PLAYER}] = p"] if action.target.op == "player" else [f"s[{DEALER}] = {seat}"]
        old = self.lower(action.target, env)
        if action.verb == "add" and action.target.type == CARDS:
            new = self.fold.sets("|", old, new)
        elif action.verb == "add":
            site = lowerer.sites.lazily("this counter has grown past what 32 bits hold", action.span)
            new = self.fold.guarded(self.fold.arithmetic("+", old, new), limits.SMALLEST, limits.LARGEST, site)
        slot = emitter.value(old.args[0])
        return [
            f"set_counter(s, {slot}, {emitter.value(new)})" if self.telling else f"s[{slot}] = {emitter.value(new)}"
        ]
