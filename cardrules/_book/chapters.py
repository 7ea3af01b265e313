"""Walks through a game in the order of play, and says each entry once: in its written words, or else from its rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardrules_dsl.model.deck import Card
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.rules import Item, Settlement
from cardrules_dsl.model.steps import ChangeCounter, Offer, Step, terms_of
from cardrules_dsl.model.terms import CounterValue, Definition, place_of, walk, with_rules_used

from .._words.language import capital
from .._words.lexicon import Lexicon
from .._words.passages import Standing, Values
from .blocks import FORMULA, PARAGRAPH, Block, Chapter, Paragraph, Part
from .sentences import Sentences


class Chapters:
    def __init__(self, lexicon: Lexicon) -> None:
        assert lexicon.engine and lexicon.passages
        self.lexicon, self.engine, self.passages, self.rules = (
            lexicon,
            lexicon.engine,
            lexicon.passages,
            lexicon.engine.rules,
        )
        self.sentences, self.fixed, self.phrase = Sentences(lexicon), lexicon.passages.fixed, lexicon.language.phrase
        self.match = {entry.name: entry for entry in self.rules.match_entries}
        self.lines = [line for line in self.rules.lines if line.entry in self.engine.lines.values()]
        self.lines = [line for line in self.lines if not lexicon.is_unsaid(line.entry)]
        self.aim, self.cards = Chapter(self.phrase("The aim")), Chapter(self.phrase("The cards"))
        self.seating = self.players()
        self.said: set[Entry] = set()
        # Steps, lines and match rules that are described by another entry's words.
        self.covered = {
            one
            for entry in self.topics()
            if (found := self.find(entry))
            for one in found.reach.entries
            if one is not entry and not self.passages.has_own(one, "text", found.passage.file)
        }
        self.play = [Chapter(self.phrase("The deal"))]
        self.at_once = Paragraph(self.phrase("These points count as soon as they are made."))
        self.chapter_of: dict[str, Chapter] = {}
        self.scoring, self.end = Chapter(self.phrase("Scoring")), Chapter(self.phrase("The end of the match"))

    def find(self, entry: Entry) -> Standing | None:
        return self.passages.find(entry, "text") if entry.name else None

    def live_steps(self, step: Step) -> Iterator[Step]:
        if self.fixed.is_live(step):
            yield step
            for inner in (*step.steps, *(offer.do for offer in self.live_offers(step))):
                yield from self.live_steps(inner) if inner.steps or inner.action else [inner]

    def live_offers(self, step: Step) -> list[Offer]:
        return [offer for offer in step.offers if self.fixed.known(offer.when) != 0]

    def topics(self) -> list[Entry]:
        steps = (step for part in (self.rules.round, self.rules.after_round) for step in self.live_steps(part))
        return [*(step.entry for step in steps), *(line.entry for line in self.lines), *self.match.values()]

    def all(self) -> list[Chapter]:
        self.write_cards()
        self.write_round()
        self.scoring.parts += self.match_rule("team_by") if "team_by" in self.match else []
        self.sentences.words.is_for_every_side = True
        self.write_scoring()
        self.sentences.words.is_for_every_side = False
        self.end.parts += [part for step in self.rules.after_round.steps for part in self.step(step, 0)]
        for name in filter(self.match.__contains__, ("starting_score", "over", "outright", "rank_by")):
            self.end.parts += self.match_rule(name)
        for entry in dict.fromkeys(self.topics()):
            if entry.name and (aim := self.passages.text(entry, "aim")):
                self.aim.parts.append(Part(None, [Paragraph(aim)], is_written=True))
        chapters = [self.aim, self.seating, self.cards, *self.play, self.scoring, self.end]
        return [chapter for chapter in chapters if chapter.blocks]

    def players(self) -> Chapter:
        language, players, sides = self.lexicon.language, self.engine.players, self.engine.sides
        said = [language.plural("The game is for {n} player.", "The game is for {n} players.", players)]
        if players == 2 * sides and sides > 1:
            said.append(
                self.phrase(
                    "They form {count} sides of two. Partners sit opposite each other, and score together.", count=sides
                )
            )
        elif players > sides:
            said.append(
                language.plural(
                    "They all play as {n} side.", "Going round the table, they join {n} sides in turn.", sides
                )
            )
        elif players > 2 and "team_by" in self.rules.match:
            said.append(
                self.phrase("Each has a score of their own, but who plays with whom changes from round to round.")
            )
        elif players > 2:
            said.append(self.phrase("Each plays alone."))
        if players > 2 and self.rules.display.direction == "clockwise":
            said.append(self.phrase("Play goes clockwise: the next player is on your left."))
        elif players > 2:
            said.append(self.phrase("Play goes anticlockwise: the next player is on your right."))
        return Chapter(self.phrase("The players"), [Part(self.match["sides"], [Paragraph(" ".join(said))])])

    def write_cards(self) -> None:
        deck = self.rules.merged.deck
        assert deck
        self.cards.parts += self.written(deck) if self.find(deck) else [Part(deck, [Paragraph(self.sentences.deck())])]
        names = self.lexicon.cards
        single = (id for id in names.in_order(names.cards) if "." not in id)
        self.cards.plate = [[*ids] for _, ids in groupby(single, lambda id: names.cards[id].traits["suit"])]
        if self.rules.deck.looks["class"]:
            self.cards.parts.append(Part(None, [*self.card_list()]))
        for zone in (zone for zone in self.rules.zones.values() if not zone.index):
            found, changed = self.find(zone.entry), zone.entry.changes.get("seen_by")
            if found and (not changed or self.passages.knows_label(zone.entry, found.passage, "seen_by")):
                self.cards.parts += self.written(zone.entry)
            else:
                self.cards.parts.append(Part(zone.entry, [Paragraph(self.sentences.zone(zone))], is_written=True))

    def card_list(self) -> Iterator[Block]:
        """Where cards have classes, no rank tells what each one is."""
        names = self.lexicon.cards
        for suit in names.deck.looks["suit"]:
            own = [card for card in names.cards.values() if card.traits["suit"] == suit]
            labels = [(self.name_in_suit(card), names.word("class", card.traits["class"])) for card in own]
            listed = (title if kind.lower() in title.lower() else f"{title} ({kind})" for title, kind in labels)
            yield from [Paragraph(", ".join(listed) + ".", capital(names.word("suit", suit)))] if own else ()

    def name_in_suit(self, card: Card) -> str:
        names = self.lexicon.cards
        repeats = names.word("suit", card.traits["suit"]).lower() in names.bare(card.id).lower()
        return names.title(card.id) if repeats else capital(names.bare(card.id))

    def write_round(self) -> None:
        has_headings = any(self.passages.find(step.entry, "label") for step in self.rules.round.steps)
        is_begun = False
        for step in filter(self.fixed.is_live, self.rules.round.steps):
            decides = any(inner.offers for inner in self.live_steps(step))
            if heading := self.lexicon.text(step.entry, "label"):
                self.play += [Chapter(heading)] * (heading != self.play[-1].heading)
            elif decides and not is_begun and not has_headings:
                self.play.append(Chapter(self.phrase("The play")))
            parts = [*(self.match_rule("first_player") if decides and not is_begun else ()), *self.step(step, 0)]
            if parts and (decides or len(self.play) > 1):
                parts[0].starts_paragraph = True
            self.play[-1].parts += parts
            self.chapter_of |= {inner.entry.name: self.play[-1] for inner in step.walk()}
            is_begun |= decides

    def write_scoring(self) -> None:
        items = [line for line in self.lines if isinstance(line, Item)]
        at_once = [item for item in items if item.entry in self.rules.scored_in_play]
        settling = self.lines[len(items) :]
        self.write_lines(self.at_once.text, at_once)
        at_the_end = [item for item in items if item not in at_once]
        self.write_lines(self.phrase("At the end of the round, add up the following."), at_the_end)
        self.scoring.parts += self.notes_on(items)
        lead = self.lexicon.language.plural(
            "Then settle the round.", "Then settle the round, in this order.", len(settling)
        )
        self.write_lines(lead if items else "", settling)

    def write_lines(self, lead: str, lines: Sequence[Item | Settlement]) -> None:
        language, label, parts = self.lexicon.language, self.lexicon.label, self.scoring.parts
        parts += [Part(None, [Paragraph(lead)])] if lead and lines else []
        for line in lines:
            if found := self.find(line.entry):
                term, worth = (
                    label(line.entry),
                    self.fixed.known(line.points) if isinstance(line, Item) and line.points else 1,
                )
                if isinstance(line, Item) and found.passage.is_comment and worth is not None:
                    term = language.phrase("{item} ({points})", item=term, points=self.sentences.points(worth))
                parts += self.written(line.entry, term)
                if self.is_remark(line.entry):
                    parts += self.in_words_only(line.entry, self.sentence_for(line), 1)
            elif line.entry not in self.covered:
                parts += self.made(line.entry, Paragraph(self.sentence_for(line), label(line.entry)))

    def sentence_for(self, line: Item | Settlement) -> str:
        return self.sentences.item(line) if isinstance(line, Item) else self.sentences.settlement(line)

    def is_remark(self, entry: Entry) -> bool:
        """Whether its wording is a comment on a change, which need not say what has stayed as it was."""
        found = self.find(entry)
        return bool(found and found.passage.is_comment and found.passage.file.source is not entry.origin)

    def in_words_only(self, entry: Entry, text: str, depth: int) -> list[Part]:
        if FORMULA in text:
            self.sentences.words.mentioned = {}
            return []
        return self.made(entry, Paragraph(text, depth=depth))

    def notes_on(self, items: list[Item]) -> list[Part]:
        said = [self.phrase("Where points go to whoever has the most, a tie scores for nobody.")] * any(
            item.most for item in items
        )
        for group in dict.fromkeys(item.best_of for item in items if item.best_of):
            labels = [self.lexicon.label(item.entry) for item in items if item.best_of == group]
            if labels[1:]:
                # A label may hold a comma of its own.
                listed = self.lexicon.language.listing(self.phrase("“{label}”", label=label) for label in labels)
                said.append(self.phrase("Of {items}, only the best counts.", items=listed))
        return [Part(None, [Paragraph(note)], is_written=True, starts_paragraph=not at) for at, note in enumerate(said)]

    def match_rule(self, name: str) -> list[Part]:
        entry = self.match[name]
        if self.find(entry):
            return self.written(entry)
        text = "" if entry in self.covered else self.sentences.match(name, self.rules.match[name])
        return self.made(entry, Paragraph(text)) if text else []

    def written(self, entry: Entry, term: str = "", depth: int = 0) -> list[Part]:
        """An entry's own words, and then those of what they leave to others."""
        found = self.find(entry)
        assert found
        self.said.add(entry)
        blocks: list[Block] = []
        for piece in self.passages.pieces(found.passage) or ():
            if (
                isinstance(piece, str)
                and blocks
                and isinstance(last := blocks[-1], Paragraph)
                and (term or len(last.text + piece) < PARAGRAPH)
            ):
                last.text += f" {piece}"
            else:
                blocks.append(piece if isinstance(piece, Values) else Paragraph(piece, "" if blocks else term, depth))
        left = (*found.reach.left, *(self.unexplained(entry, found) if found.passage.is_comment else ()))
        return [Part(entry, blocks, is_written=True), *(part for one in left for part in self.term(one, depth))]

    def unexplained(self, entry: Entry, found: Standing) -> Iterator[Entry]:
        """A comment speaks for its own entry. The rules that it uses still say what they have to say."""
        others = (one for one in found.reach.entries if one is not entry and one.section in ("rules", "attributes"))
        return (one for one in others if self.find(one))

    def made(self, entry: Entry | None, *blocks: Paragraph) -> list[Part]:
        """Sentences made from the rules, and then what they name."""
        mentioned, self.sentences.words.mentioned = self.sentences.words.mentioned, {}
        depth = blocks[0].depth
        named = (part for one, definition in mentioned.items() for part in self.term(one, depth, definition, True))
        return [Part(entry, [*blocks]), *named]

    def term(
        self, entry: Entry, depth: int, definition: Definition | None = None, is_named: bool = False
    ) -> list[Part]:
        """Explain a rule, an attribute or a counter, the first time that it is needed."""
        if entry in self.said or entry.section not in ("rules", "attributes", "counters"):
            return []
        self.said.add(entry)
        label, found = self.lexicon.label(entry), self.find(entry)
        depth = 0 if entry.section == "attributes" else depth
        if found:
            is_by_label = is_named and not self.passages.find(entry, "means")
            parts = self.written(entry, label if is_by_label else "", depth)
            if self.is_remark(entry) and entry.section == "attributes":
                parts += self.defined(entry, label, depth, definition)
        elif entry.section == "counters":
            text = "" if self.passages.find(entry, "means") else self.sentences.counter(entry)
            parts = self.made(entry, Paragraph(text, depth=depth)) if text else []
        else:
            parts = self.defined(entry, label, depth, definition)
        if entry.section != "attributes":
            return parts
        self.cards.parts += parts
        return []

    def defined(self, entry: Entry, label: str, depth: int, definition: Definition | None) -> list[Part]:
        definition = definition or next(iter(self.passages.dependencies.definitions.get(entry, ())), None)
        if not definition:
            return []
        if entry.section == "attributes" and (values := self.passages.values(definition)):
            return [Part(entry, [Paragraph(self.phrase("Each card counts as follows."), label), values])]
        if meaning := self.passages.find(entry, "means"):
            return [part for one in meaning.reach.left if self.find(one) for part in self.term(one, depth)]
        return self.made(entry, Paragraph(f"{capital(self.sentences.say(definition.body))}.", label, depth))

    def step(self, step: Step, depth: int, is_covered: bool = False) -> list[Part]:
        entry = step.entry
        if not self.fixed.is_live(step) or self.is_idle(step):
            return []
        parts = self.written(entry, depth=depth) if self.find(entry) and entry not in self.said else []
        is_covered = bool(parts) or entry in self.said or entry in self.covered or (is_covered and not entry.name)
        # What a line names is explained after the lines that hang under it.
        named: list[Part] = []
        if not is_covered:
            lines = self.sentences.controls(step) + ([self.sentences.deed(step)] if step.action else [])
            if lines:
                head, *named = self.made(entry, *(Paragraph(line, depth=depth + n) for n, line in enumerate(lines)))
                parts.append(head)
            depth += len(lines) - bool(step.action)
        for inner in step.steps:
            parts += self.step(inner, depth, is_covered)
        return parts + named + self.moves(step, depth)

    def moves(self, step: Step, depth: int) -> list[Part]:
        offers = [offer for offer in self.live_offers(step) if offer.entry not in self.said]
        heads = {offer: self.move(offer, depth) for offer in offers}
        # Written words first say what may be done, and then what comes of it.
        worded = [*filter(self.is_worded, offers)]
        parts = [part for offer in worded for part in heads[offer]]
        parts += [part for offer in worded for one in offer.do.steps for part in self.step(one, depth, True)]
        for offer in (offer for offer in offers if offer not in worded):
            head, *named = heads[offer]
            parts += [head, *(part for one in offer.do.steps for part in self.step(one, depth + 1)), *named]
        if parts and any(offer.cards for offer in offers):
            parts[0].starts_paragraph = True
        return parts

    def is_idle(self, step: Step) -> bool:
        """Whether all that it does is to keep a counter that no rule in play reads, and no table shows."""
        place = place_of(step.action.target)[0] if isinstance(step.action, ChangeCounter) else None
        if not isinstance(place, CounterValue) or place.counter.entry.fields.text("label"):
            return False
        rules = self.rules
        roots = [
            term
            for other in rules.steps
            for term in terms_of(other)
            if term is not getattr(other.action, "target", None)
        ]
        roots += [*(term for one in (*rules.offers, *rules.lines) for term in one.terms), *rules.match.values()]
        parts = (part for term in with_rules_used(roots) for part in walk(term))
        return not any(isinstance(part, CounterValue) and part.counter is place.counter for part in parts)

    def is_worded(self, offer: Offer) -> bool:
        return bool(self.find(offer.entry)) or offer.entry in self.covered

    def move(self, offer: Offer, depth: int) -> list[Part]:
        entry, label = offer.entry, self.lexicon.label(offer.entry)
        self.said.add(entry)
        if found := self.find(entry):
            return self.written(entry, label if found.passage.is_comment else "", depth)
        return [] if entry in self.covered else self.made(entry, Paragraph(self.sentences.move(offer), label, depth))
