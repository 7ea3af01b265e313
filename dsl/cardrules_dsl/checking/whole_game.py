"""The front door of the language: a game's name or path -> checked rules, or a RulesError with all that is wrong."""

from ..diagnostics.findings import Report, RulesError, brought_home, did_you_mean, refuse
from ..diagnostics.source import Source
from ..limits import COUNTERS, ZONES
from ..merging.inherit import make_names_unique, merge
from ..model.deck import read_deck
from ..model.entries import SINGULAR, Book, Entry
from ..model.options import read_options
from ..model.rules import Counter, Item, Rules, Settlement, Zone
from ..model.terms import CARD, CARDS, NUMBER, SEAT, TRUTH, UNKNOWN, Local, Term, Type
from ..reading.files import RuleFile, read_files
from ..reading.nodes import Node, Scalar, Sequence, truth
from .expressions import Checker, unknown
from .names import Frame, Names
from .operators import convert
from .steps import Steps

_MATCH_TYPES = {"first_player": SEAT, "over": TRUTH}


def read_rules(name: str | Source) -> Rules:
    report, files = Report(), list[RuleFile]()
    try:
        files += read_files(name, report)
        try:
            return _RulesChecker(merge(files, report), report).rules()
        except RecursionError:
            refuse("limit", "with the rules that they change, these are nested too deeply", files[-1].base)
    except RulesError as error:
        found = report.with_those_of(error)
        raise RulesError([brought_home(one, files[-1].base) for one in found] if files else found) from None


def read_expression(rules: Rules, scalar: Scalar) -> Term:
    """Check an expression from outside the rules, such as one typed at the command line."""
    report = Report()
    names = Names(rules.book, rules.deck, {option.entry: option for option in rules.options.values()})
    names.zones = {zone.entry: zone for zone in rules.zones.values()}
    names.counters = {counter.entry: counter for counter in rules.counters.values()}
    term = Checker(names, report).formula(scalar, Frame(scalar))
    report.stop_on_errors()
    return term


class _RulesChecker:
    def __init__(self, book: Book, report: Report) -> None:
        self.book, self.report = book, report
        self.names = Names(book, read_deck(book.deck, report), read_options(book, report))
        self.checker = Checker(self.names, report, self.depth_behind)
        self.items: list[Item] | None = None

    def rules(self) -> Rules:
        book, names, checker = self.book, self.names, self.checker
        players = self.require_a_whole_game()
        names.zones = {entry: self.zone(entry) for entry in self.sound("zones", ZONES)}
        names.counters = {entry: self.counter(entry) for entry in self.sound("counters", COUNTERS)}
        for counter in names.counters.values():
            counter.start = self.field(counter.entry, "start", counter.type)

        card, deck = Local("it", CARD), book.deck.fields if book.deck else None
        use = deck and deck.values.get("use")
        in_use = checker.typed(use, Frame(players.key, {"it": card}, card), TRUTH, "`use`") if use else None
        seats = self.seats(players)
        steps = Steps(checker)
        round, after_round = (steps.step(part, Frame(part.key)) for part in (book.round, book.after_round))
        steps.check_places(round, ())
        steps.check_places(after_round, ())
        settling = [self.settlement(entry) for entry in self.sound("settling")]
        match = {entry.name: self.match_rule(entry) for entry in book.section("match")}
        self.depth_behind("total")
        used = set(checker.mentions.used)
        self.check_unused(steps, used)
        self.report.stop_on_errors()
        make_names_unique(book, set(filter(checker.mentions.hidden_by, book.entries)))
        return Rules(
            book,
            names.deck,
            card,
            in_use,
            {option.name: option for option in names.options.values()},
            {zone.name: zone for zone in names.zones.values()},
            {counter.name: counter for counter in names.counters.values()},
            seats,
            match,
            round,
            after_round,
            [offer for entry, offer in steps.offers.items() if entry in used],
            self.items or [],
            settling,
            checker.mentions.all,
            checker.mentions.ranks,
            used,
            self.report.in_order(),
        )

    def require_a_whole_game(self) -> Entry:
        book, stock, players = self.book, self.book.kernel_entry("stock"), self.book.kernel_entry("players")
        missing = [
            (book.deck, "a `deck`; extend one, such as `decks/french`"),
            (book.round.steps, "a `round`; extend a family, such as `families/fishing`"),
            (
                players and players.section in ("options", "rules") and not players.parameters,
                "an option or a rule `players`",
            ),
            (stock and stock.section == "zones", "a zone `stock`, for the shuffled deck"),
        ]
        for present, what in missing:
            if not present:
                self.report.stop_on_errors()
                refuse("incomplete-game", f"to be played, this needs {what}", book.top.root.span)
        assert stock and players
        if stock.value and (stock.fields.text("owner") or not truth(stock.fields.text("ordered"))):
            self.report.error("bad-value", "`stock` must have `ordered: true` and no `owner`", stock.latest)
        return players

    def sound(self, section: str, most: int | None = None) -> list[Entry]:
        entries = [entry for entry in self.book.section(section) if entry.value]
        if most and len(entries) > most:
            refuse("limit", f"a game may have at most {most} {section}", entries[most].key.span)
        return entries

    def zone(self, entry: Entry) -> Zone:
        text = entry.fields.text
        if text("seen_by") == "owner" and not text("owner"):
            self.report.error(
                "missing-key", f"`{entry.name}` is seen by its owner, so it needs `owner`", entry.key.span
            )
        return Zone(entry, text("owner"), text("seen_by"), bool(truth(text("ordered"))))

    def counter(self, entry: Entry) -> Counter:
        text = entry.fields.text
        types = {"number": NUMBER, "truth": TRUTH, "player": SEAT, "card": CARD, "cards": CARDS, **self.names.traits}
        holds = text("holds") or ("truth" if text("start") in ("true", "false") else "number")
        return Counter(entry, text("owner"), types[holds], text("lasts") == "match")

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
            entry, self.field(entry, "when", TRUTH), self.field(entry, "becomes", NUMBER) or unknown(entry.key)
        )

    def seats(self, entry: Entry) -> Term:
        self.checker.mentions.used.add(entry)
        option = self.names.options.get(entry)
        term = unknown(entry.fields.scalar("default") or entry.key)
        if option:
            term = term.recast("option", option.type, value=option)
        elif entry.value and entry.section == "rules":
            term = self.checker.define(entry, ()).body
        return self.converted(term, NUMBER, "`players`")

    def match_rule(self, entry: Entry) -> Term:
        type = _MATCH_TYPES.get(entry.name, NUMBER)
        return self.converted(self.checker.define(entry, (), type).body, type, f"`{entry.name}`")

    def converted(self, term: Term, type: Type, role: str) -> Term:
        try:
            return convert(term, type, role)
        except RulesError as error:
            return self.checker.recover(error, term.scalar)

    def depth_behind(self, name: str) -> int:
        """Check what `leaders` or `total` stands for, and return how deeply it is nested."""
        pending = self.checker.pending
        pending.append(name)
        try:
            if name == "leaders":
                return self.match_rule(self.book.scope(self.book.top.source)["match", "rank_by"]).depth
            if self.items is None:
                self.items = [self.item(entry) for entry in self.sound("scoring")]
            terms = (term for item in self.items for term in (item.when, item.points, *item.most) if term)
            return max((term.depth for term in terms), default=0)
        finally:
            pending.pop()

    def check_unused(self, steps: Steps, used: set[Entry]) -> None:
        """The last file's unused entries are checked too. Its bases may offer more than it needs."""
        top, sound = self.book.top.source, not self.report.errors
        shadows = {found._span for found in self.report.found if found.code == "shadowed-name"}
        own = [e for e in self.book.entries if e.value and not e.removed and e not in used and e.key.span.source is top]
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
