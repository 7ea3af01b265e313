"""Works out, by reading, which hidden cards bear on what a player may do and on what everyone is told."""

from collections import defaultdict

from cardrules_dsl.diagnostics.findings import Diagnostic, brought_home
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.steps import (
    ChangeCounter,
    Choose,
    DealCards,
    Jump,
    MoveCards,
    Offer,
    Redeal,
    ScoreItems,
    ShowCards,
    ShowCounter,
    Step,
)
from cardrules_dsl.model.terms import Local, Term, place_of, zone_of
from cardrules_dsl.model.types import CARD
from cardrules_dsl.reading.amending import adding

from .case import Case, doubt
from .reads import Read, Reader
from .shapes import counter_of, parts_behind, plain, spelt_out, word_of
from .spots import Phase, Place

# The zones of which everyone has been shown the "top", the "bottom" or the "whole".
Shown = set[tuple[Zone | Counter, str]]
# A hidden thing that bears on an action, with the step in whose condition or action it is read.
Bearing = tuple[Read, Place]


def secrets(case: Case) -> list[Diagnostic]:
    search = _Search(case)
    search.go_through(case.places[0], set(), [])
    for read in search.hidden(case.rules.match["first_player"], case.places[0], set()):
        if case.is_own(read.term):
            message = f"who plays first is public, and depends on {_named(read)}"
            search.found.append(
                doubt("gives-away", message, read.term.span, help="pick them in a step, after a `show`")
            )
    return search.found


class _Search:
    def __init__(self, case: Case) -> None:
        self.case, self.reader = case, Reader(case)
        self.inside: dict[Place | None, list[Place]] = defaultdict(list)
        for place in case.places:
            self.inside[place.around].append(place)
        self.found: list[Diagnostic] = []
        self.told: dict[tuple[str, Span], tuple[int, list[Entry]]] = {}

    def hidden(self, term: Term | None, place: Place, shown: Shown, from_mover: bool = False) -> list[Read]:
        """Return what a term reads that some player cannot see, or that the current one cannot."""
        offer = place.offer

        def is_hidden(read: Read) -> bool:
            if isinstance(zone := read.what, Local):
                return bool(offer and self.case.engine.is_secret(offer) and zone in offer.locals)
            owners = len(self.case.engine.shares(zone))
            is_owner = owners == 1 or (from_mover and read.seat is not None and read.seat % owners == 0)
            seen_by = zone.seen_by if isinstance(zone, Zone) else "owner" if zone.owner else "nobody"
            is_open = seen_by == "all" or (seen_by == "owner" and is_owner)
            return not is_open and shown.isdisjoint([(zone, read.part), (zone, "whole")])

        return [read for read in self.reader.reads(term) if read.part != "size" and is_hidden(read)]

    def go_through(self, place: Place, shown: Shown, deciding: list[Bearing]) -> None:
        """`deciding` has what decides whether the step is reached. `shown` is kept up."""
        step = place.step
        again = set(shown)
        for inner in step.inside() if step.repeat_while or step.each else ():
            self.forget(inner, again)
        shown &= again
        conditions = [term for term in (step.when, step.repeat_while) if term]
        deciding = [*deciding, *((read, place) for term in conditions for read in self.hidden(term, place, shown))]
        before = set(shown)
        if step.action and not self.is_meant(place):
            self.check_action(place, shown, deciding)
        self.forget(step, shown)
        self.learn(place, shown)
        for part in self.inside[place]:
            # Everyone sees which move is made, whatever led to it.
            self.go_through(part, shown, [] if step.offers else deciding)
        if step.offers or any(self.case.fixed.known(term) is None for term in conditions):
            shown &= before

    def forget(self, step: Step, shown: Shown) -> None:
        """A card just played, or held by a counter, is known. So is the bottom of a pile that it is put under."""
        match action := step.action:
            case DealCards():
                source = zone_of(action.source) if action.source else self.case.rules.zones["stock"]
                shown -= {(source, "top"), (zone_of(action.target), "top"), (zone_of(action.target), "whole")}
            case ChangeCounter():
                shown -= {(counter_of(action.target), "whole")}
            case MoveCards():
                target, cards = zone_of(action.target), plain(action.cards)
                is_known = isinstance(cards, terms.LocalValue)
                ends = {"to": ["top"], "under": [] if is_known else ["bottom"], "into": ["top", "bottom"]}[action.way]
                shown -= {(read.what, "top") for read in self.reader.reads(action.cards)}
                shown -= {(target, part) for part in ("whole", *ends)}
                if target and action.way == "under" and counter_of(cards) and cards.type == CARD:
                    shown.add((target, "bottom"))

    def learn(self, place: Place, shown: Shown) -> None:
        action, rounds = place.step.action, {one.step.each for one in place.outwards()}

        def is_whole(holder: Zone | Counter) -> bool:
            """Whether the step comes to every owner's share."""
            return not holder.owner or not rounds.isdisjoint(
                ("player", holder.owner if self.case.has_partners else "side")
            )

        if isinstance(action, ShowCounter) and (counter := counter_of(action.counter)) and is_whole(counter):
            shown.add((counter, "whole"))
        if isinstance(action, ShowCards) and not action.seat:
            is_of_all = isinstance(pool := spelt_out(action.cards), terms.Pool) and word_of(pool.things) == "seats"
            for zone, seat, part, _ in self.reader.reads(action.cards, part="whole"):
                if isinstance(zone, Zone) and part != "all" and (is_whole(zone) or (seat is None and is_of_all)):
                    shown.add((zone, part))

    def is_meant(self, place: Place) -> bool:
        """A step cannot vouch for those that a later file puts inside it."""
        files, origin = {file.source: file for file in self.case.rules.merged.files}, place.step.entry.origin
        entries = (one.step.entry for one in place.outwards() if one.step.entry.reveals)
        vouchers = (entry.fields.keys["reveals"].span.source for entry in entries)
        return any(source is origin or origin in files[source].ancestors for source in vouchers)

    def check_action(self, place: Place, shown: Shown, deciding: list[Bearing]) -> None:
        operands, told = list[Term | None](), "what this step does"
        match action := place.step.action:
            case ChangeCounter() if (secret := counter_of(action.target)) and self.case.engine.is_secret(secret):
                # Once it has been shown, everyone sees it go out of sight again.
                if (secret, "whole") not in shown:
                    return
                told = f"whether `{secret.name}` is set again"
            case ScoreItems():
                items = (item for item in self.case.rules.scoring if item.entry in action.items)
                operands, told = [action.seat, *(term for item in items for term in item.terms)], "what this scores"
            case ChangeCounter():
                counter, owner = place_of(action.target)
                operands, told = [action.value, owner], f"`{counter.text}`".replace("`player`", "who is asked to move")
            case DealCards():
                operands = [action.count, place_of(action.target)[1]]
            case MoveCards():
                operands = [place_of(action.target)[1], action.cards if self.number_tells(action) else None]
            case Choose():
                told = "who is asked to move"
                for offer in action.offers:
                    self.check_offer(offer, place, shown)
            case ShowCards() | ShowCounter() | Redeal():
                return
        reads = [*deciding, *((read, place.named) for term in operands for read in self.hidden(term, place, shown))]
        for read, whole in reads if place.phase in (Phase.BEFORE_PLAY, Phase.IN_PLAY) else ():
            if not self.ends_the_round(whole.step) and not self.shows(whole, read):
                self.report(
                    "gives-away", f"{told} is public, and depends on {_named(read)}", read, place.named.step.entry
                )

    def number_tells(self, action: MoveCards) -> bool:
        """Whether cards are picked by what they are, and go where all that is seen of them is how many there are."""
        target, cards = zone_of(action.target), plain(action.cards)
        may_be_none = any(isinstance(part, terms.Where) for part in parts_behind(cards))
        picked = cards
        while isinstance(picked, terms.AsSeat | terms.RuleUse):
            picked = plain(picked.inner if isinstance(picked, terms.AsSeat) else picked.definition.body)
        is_one = picked.type == CARD or word_of(picked) in ("highest", "lowest")
        is_counted = (is_one and not may_be_none) or isinstance(cards, terms.LocalValue)
        is_picked = any(read.part == "all" for read in self.reader.reads(cards, part="whole"))
        return is_picked and not is_counted and bool(target and target.seen_by != "all")

    def ends_the_round(self, step: Step) -> bool:
        """After that, where the cards lay no longer matters."""
        action = step.action
        is_end = isinstance(action, Redeal) or (isinstance(action, Jump) and action.step is self.case.rules.round.entry)
        return is_end or any(self.ends_the_round(inner) for inner in step.steps if not inner.when)

    def shows(self, whole: Place, read: Read) -> bool:
        """A step that also lets everyone see such cards is a declaration."""
        is_for_each = any(step.each for step in (*(one.step for one in whole.outwards()), *whole.named.step.walk()))
        for action in (step.action for step in whole.named.step.walk()):
            zone = zone_of(action.target) if isinstance(action, MoveCards) else None
            is_open = isinstance(action, ShowCards) and not action.seat or zone and zone.seen_by == "all"
            if isinstance(action, ShowCards | MoveCards) and is_open:
                is_named = (
                    isinstance(plain(action.cards), terms.NamedCard) and action.cards.text in read.term.at.scalar.text
                )
                shown = (one for one in self.reader.reads(action.cards) if one.what is read.what)
                if is_named or any(is_for_each or _is_same_share(one, read) for one in shown):
                    return True
        return False

    def check_offer(self, offer: Offer, place: Place, shown: Shown) -> None:
        if offer.entry.reveals or self.case.fixed.known(offer.when) == 0:
            return
        for read in (read for term in offer.terms for read in self.hidden(term, place, shown, from_mover=True)):
            cards = _named(read, from_mover=True)
            message = f"whether `{offer.name}` is legal depends on {cards}, which the player cannot see"
            self.report("hidden-cards", message, read, offer.entry)
        moved = (step.action for step in offer.do.walk() if isinstance(step.action, MoveCards))
        zones = [zone_of(one.target) for one in moved if getattr(plain(one.cards), "local", None) is offer.card]
        is_put_away = zones and all(zone and zone.seen_by != "all" and zone.role != "won" for zone in zones)
        is_unsaid = "secret" not in offer.entry.fields and self.case.is_own(offer.entry) and not offer.catches
        is_any_card = offer.cards and zone_of(spelt_out(offer.cards)) and self.hidden(offer.cards, place, shown)
        if is_put_away and is_unsaid and is_any_card:
            message = f"the card of `{offer.name}` is put out of sight, but everyone is shown it on the way"
            help, edits = (
                "say which is meant, with `secret: true` or `secret: false`",
                adding(offer.entry.fields, "secret", "true"),
            )
            self.found.append(doubt("gives-away", message, offer.entry.key.span, help=help, edits=edits))

    def report(self, code: str, message: str, read: Read, entry: Entry) -> None:
        """What a base of the author's own gives away is told when that file is checked."""
        case = self.case
        changed = read.what.entry.latest if isinstance(read.what, Zone) else None
        changed = changed if changed and changed.source is case.top else None
        if not case.is_own(read.term) and not read.term.source.bundled and not changed:
            return
        # One rule may lie behind several moves, and is told of once.
        at, entries = self.told.setdefault((code, read.term.span), (len(self.found), []))
        entries += [entry] * (entry not in entries)
        where = listing((f"the {SINGULAR[one.section]} `{one.name}`" for one in entries), "and")
        under = ", under `change:`" * (not case.is_own(entry))
        help = f"if that is meant, as a declaration is, give {where} the key `reveals: true`{under}"
        fields = (case.file.root.mapping(one.section).mapping(one.key.text) for one in entries)
        edits = [edit for one in fields for edit in adding(one, "reveals", "true")]
        message = self.found[at].message if self.found[at:] else message
        found = doubt(code, message, read.term.span, help=help, edits=edits if len(edits) == len(entries) else [])
        self.found[at : at + 1] = [brought_home(found, changed or case.file.base)]


def _is_same_share(one: Read, other: Read) -> bool:
    is_owned = isinstance(one.what, Zone) and one.what.owner
    return not is_owned or (one.seat == other.seat and (one.seat is not None or one.term.text == other.term.text))


def _named(read: Read, from_mover: bool = False) -> str:
    if isinstance(read.what, Local):
        return f"`{read.what.name}`, which this move keeps secret"
    if isinstance(read.what, Counter):
        return f"the secret `{read.what.entry.name}`"
    cards = f"{read.part} card" if read.part in ("top", "bottom") else "cards"
    is_anothers = read.what.owner and (read.seat or (from_mover and read.seat is None))
    return f"the {cards} of " + "another player's " * bool(is_anothers) + f"`{read.what.entry.name}`"
