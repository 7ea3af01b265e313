"""Each scoring item as it stands, with what it still needs put into words."""

from cardrules_interpreter.engine import Standing, Want

from .._words.lexicon import Lexicon
from .scene import Progress

_MOST_NAMED = 3


def progress(lexicon: Lexicon, standings: list[Standing]) -> list[Progress]:
    """Where cards have classes there are many items: what scores comes first, and then what is nearest."""

    def order(one: Standing) -> tuple[object, ...]:
        return not any(one.figures), one.lost, sum(want.more for want in one.wants)

    standings = [one for one in standings if not lexicon.is_unsaid(one.item)]
    return [
        Progress(
            name=one.item.name,
            label=lexicon.label(one.item),
            figures=["?" if figure is None else lexicon.value(figure) for figure in one.figures],
            is_scored=not one.compares and any(one.figures),
            is_lost=one.lost,
            note=_note(lexicon, one),
        )
        for one in (sorted(standings, key=order) if lexicon.cards.deck.looks["class"] else standings)
    ]


def _note(lexicon: Lexicon, standing: Standing) -> str:
    language = lexicon.language
    # The label of an item for a single card says it all.
    if (
        sum(len(want.kind) for want in standing.wants) < 2
        and not lexicon.cards.deck.looks["class"]
        or not standing.wants
    ):
        return ""
    if standing.lost:
        return language.phrase("out of reach")
    named = {card for want in standing.wants if want.more == len(want.among) <= _MOST_NAMED for card in want.among}
    left = (want._replace(more=want.more - len(named.intersection(want.among))) for want in standing.wants)
    needs = [
        *(lexicon.cards.brief(card) for card in lexicon.cards.in_order(named)),
        *(_more(lexicon, want) for want in left if want.more > 0),
    ]
    if standing.worth is None:
        return language.listing(needs)
    return language.plural("{n} point: {cards}", "{n} points: {cards}", standing.worth, cards=language.listing(needs))


def _more(lexicon: Lexicon, want: Want) -> str:
    language, names = lexicon.language, lexicon.cards
    for kind in names.traits["class"]:
        whole = {id for id, card in names.cards.items() if card.traits["class"] == kind}
        if (
            whole
            and whole <= {*want.kind}
            and len(want.kind) <= len(whole) + 1
            and (noun := names.of_class(kind, want.more))
        ):
            return language.phrase("{count} more {cards}", count=want.more, cards=noun)
    if want.more < len(want.among) <= _MOST_NAMED + 1:
        return language.phrase("{count} of {cards}", count=want.more, cards=", ".join(map(names.brief, want.among)))
    return language.plural("{n} more card", "{n} more cards", want.more)
