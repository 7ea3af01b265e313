"""Checks each section of the merged entries, and that together they make a game."""

from ..diagnostics.findings import Report, marks_of, refuse
from ..diagnostics.wording import did_you_mean
from ..merging.inherit import make_names_unique
from ..model import terms
from ..model.entries import SINGULAR, Entry, Merged
from ..model.rules import Item, Rules, Settlement
from ..model.terms import Local, Term
from ..model.types import CARD, NUMBER, SEAT, TRUTH, UNKNOWN, Type
from ..reading.nodes import Node, Sequence, truth
from .base import faulty
from .deck import read_deck
from .display import read_display
from .expressions import Expressions
from .holders import check_distinct, read_counters, read_zones
from .names import Frame, Names
from .options import read_options
from .steps import Steps

_MATCH_TYPES = {"first_player": SEAT, "over": TRUTH, "outright": TRUTH, "team_by": UNKNOWN}
_ONLY_IF_GIVEN = ("team_by", "outright")


class WholeGame:
    def __init__(self, merged: Merged, report: Report) -> None:
        self.merged, self.report = merged, report
        self.names = Names(merged, read_deck(merged.deck, report), read_options(merged, report))
        self.checker = Expressions(self.names, report, self.depth_behind)
        self.items: list[Item] | None = None

    def rules(self, despite_errors: bool = False) -> Rules:
        """Rules with errors have `Faulty` terms, and cannot be played."""
        merged, names, checker = self.merged, self.names, self.checker
        players = self.require_a_whole_game()
        zones, counters = read_zones(names, self.report), read_counters(names, self.report)
        names.hold(zones, counters)
        check_distinct([*zones, *counters], self.report)
        firsts = {entry: self.field(entry, "start", counter.type) for entry, counter in names.counters.items()}
        starts = {counter: term for counter in counters if (term := firsts[counter.entry])}

        card, deck = Local("it", CARD), merged.deck.fields if merged.deck else None
        use = deck and deck.values.get("use")
        in_use = checker.typed(use, Frame(players.key, {"it": card}, card), TRUTH, "`use`") if use else None
        seats = self.seats(players)
        steps = Steps(checker)
        round, after_round = (steps.step(part, Frame(part.key)) for part in (merged.round, merged.after_round))
        steps.check_places(round, ())
        steps.check_places(after_round, ())
        settling = [self.settlement(entry) for entry in self.sound("settling")]
        match = {
            entry.name: self.match_rule(entry)
            for entry in merged.section("match")
            if entry.changes or entry.name not in _ONLY_IF_GIVEN
        }
        secrets = {entry: term for entry in (*names.counters, *steps.offers) if (term := self.secrecy(entry))}
        self.depth_behind("total")
        display = read_display(checker)
        used = set(checker.mentions.used)
        self.check_unused(steps, used)
        if not despite_errors:
            self.report.stop_on_errors()
        make_names_unique(merged, set(filter(checker.mentions.hidden_by, merged.entries)))
        return Rules(
            merged,
            names.deck,
            card,
            in_use,
            {option.name: option for option in names.options.values() if not option.is_fixed},
            {option.name: option for option in names.options.values() if option.is_fixed},
            {zone.name: zone for zone in zones},
            {counter.name: counter for counter in counters},
            starts,
            seats,
            match,
            round,
            after_round,
            [offer for entry, offer in steps.offers.items() if entry in used],
            self.items or [],
            settling,
            display,
            checker.mentions.all,
            checker.mentions.ranks,
            used,
            self.report.in_order(),
            secrets,
            {name for name, how in checker.mentions.others if how == "call"},
        )

    def require_a_whole_game(self) -> Entry:
        merged, stock, players = self.merged, self.merged.kernel_entry("stock"), self.merged.kernel_entry("players")
        missing = [
            (merged.deck, "a `deck`; extend one, such as `decks/french`"),
            (merged.round.steps, "a `round`; extend a family, such as `families/fishing`"),
            (
                players and players.section in ("options", "rules") and not players.parameters,
                "an option or a rule `players`",
            ),
            (stock and stock.section == "zones", "a zone `stock`, for the shuffled deck"),
        ]
        for present, what in missing:
            if not present:
                self.report.stop_on_errors()
                refuse("incomplete-game", f"to be played, this needs {what}", merged.top.root.span)
        assert stock and players
        if stock.value and (
            stock.fields.text("owner") or "per" in stock.fields or not truth(stock.fields.text("ordered"))
        ):
            self.report.error("bad-value", "`stock` must have `ordered: true`, and no `owner` or `per`", stock.latest)
        return players

    def sound(self, section: str) -> list[Entry]:
        return [entry for entry in self.merged.section(section) if entry.value]

    def secrecy(self, entry: Entry) -> Term | None:
        given = entry.fields.scalar("secret")
        if given and (is_secret := truth(given.text)) is not None:
            return terms.Constant(terms.Extent(given, 0, len(given.text)), TRUTH, 1) if is_secret else None
        return self.field(entry, "secret", TRUTH)

    def field(self, entry: Entry, key: str, type: Type) -> Term | None:
        node = entry.fields.values.get(key)
        return self.checker.typed(node, Frame(entry.key), type, f"`{key}`") if node else None

    def item(self, entry: Entry) -> Item:
        most = entry.fields.values.get("most")
        if not any(key in entry.fields for key in ("when", "most", "points")):
            message = f"`{entry.name}` gives every side a point in every round"
            self.report.warn("missing-key", message, entry.key.span, help="give it `when`, `most` or `points`")
        measures: list[Node] = most.items if isinstance(most, Sequence) else [most] if most else []
        return Item(
            entry,
            self.field(entry, "when", TRUTH),
            tuple(self.checker.typed(node, Frame(entry.key), NUMBER, "`most`") for node in measures),
            self.field(entry, "points", NUMBER),
            entry.fields.text("best_of"),
        )

    def settlement(self, entry: Entry) -> Settlement:
        return Settlement(
            entry, self.field(entry, "when", TRUTH), self.field(entry, "becomes", NUMBER) or faulty(entry.key)
        )

    def seats(self, entry: Entry) -> Term:
        self.checker.mentions.used.add(entry)
        option = self.names.options.get(entry)
        term = faulty(entry.fields.scalar("default") or entry.key)
        if option:
            term = terms.OptionValue(term.at, option.type, option)
        elif entry.value and entry.section == "rules":
            term = self.checker.define(entry, ()).body
        return self.checker.converted(term, NUMBER, "`players`")

    def match_rule(self, entry: Entry) -> Term:
        type = _MATCH_TYPES.get(entry.name, NUMBER)
        body = self.checker.define(entry, (), None if type == UNKNOWN else type).body
        if type == UNKNOWN and body.type.kind not in ("number", "truth", "word", "seat", "side", "unknown"):
            self.report.error("type-mismatch", f"teams cannot go by {body.type.noun}", body.span)
        return self.checker.converted(body, type, f"`{entry.name}`")

    def depth_behind(self, name: str) -> int:
        """Check what `leaders`, `team` or `total` stands for, and return how deeply it is nested."""
        pending = self.checker.pending
        pending.append(name)
        try:
            if keys := {"leaders": ("rank_by", "outright"), "team": ("team_by",)}.get(name):
                return max(
                    self.match_rule(self.merged.scope(self.merged.top.source)["match", key]).depth for key in keys
                )
            if self.items is None:
                self.items = [self.item(entry) for entry in self.sound("scoring")]
            return max((term.depth for item in self.items for term in item.terms), default=0)
        finally:
            pending.pop()

    def check_unused(self, steps: Steps, used: set[Entry]) -> None:
        """The last file's unused entries are checked too. Its bases may offer more than it needs."""
        top, sound = self.merged.top.source, not self.report.errors
        shadows = {marks_of(found).span for found in self.report.found if found.code == "shadowed-name"}
        own = [
            e for e in self.merged.entries if e.value and not e.removed and e not in used and e.key.span.source is top
        ]
        for entry in own:
            if entry.section in ("rules", "attributes"):
                self.checker.define(
                    entry, (CARD,) if entry.section == "attributes" else (UNKNOWN,) * len(entry.parameters)
                )
            elif entry.section == "moves":
                steps.offer(entry)
        for entry in own:
            if entry.section in ("scoring", "settling", "steps", "match") or entry.name == "stock" or self.report.full:
                continue
            if sound and entry not in self.checker.mentions.used and entry.key.span not in shadows:
                inherited = [other.name for other in used if other.section == entry.section and other.origin is not top]
                help = did_you_mean(entry.name, inherited)
                help = f"{help} It changes under `change:`" if help and entry.origin is top else None
                message = f"nothing uses the {SINGULAR[entry.section]} `{entry.name}`"
                self.report.warn("unused", message, entry.key.span, help=help)
