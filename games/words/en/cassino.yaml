options:
  sweeps_score: {label: Points for sweeps, about: Taking everything on the table scores 1 point}
  three_courts: {label: Three courts at once}
  builds_in_sums: {label: Builds in sums}
  owner_may_trail: {label: Owner may trail}
  royal: {label: Royal Cassino}

zones:
  build: {text: "", label: Build of}

attributes:
  place: {label: Place in the suit, text: ""}
  value:
    means: the value
    whatever: deck
    text:
      by: royal
      false: >-
        The ace counts 1, and the cards from the 2 to the 10 count as they are marked. These are the numerals. The
        courts (jack, queen and king) have no value, so they play no part in sums or builds.
      true: >-
        In Royal Cassino every card has a value, and can go into sums and builds. The cards from the 2 to the 10 count
        as they are marked, the jack 11, the queen 12 and the king 13. An ace counts 1 or 14, as suits the player (these
        values are unconfirmed).

rules:
  captures:
    whatever: value
    text:
      - by: royal
        false: >-
          A numeral captures loose cards of its own value, groups of loose cards that add up to that value, and the
          build of that value, whoever owns it.
        true: >-
          A card captures loose cards of its own value, groups of loose cards that add up to that value, and the build
          of that value, whoever owns it.
      - >-
        It may take several of these at once, as long as no card is counted twice. You need not take all that you could
        (unconfirmed).
      - by: builds_in_sums
        false: A build is only ever taken whole, and cannot be part of a sum.
        true: A build is only ever taken whole. A single build may be part of a sum, as if it were one card.
      - by: royal
        true: The ace that you play is 1 or 14 for the whole of its catch.
        false:
          by: three_courts
          false: A court takes one loose card of its own rank, and no more.
          true: A court takes one card of its own rank, or all three, but never two.
  values: {label: Values of builds, whatever: royal, text: ""}
  own_builds: {means: the builds that you own, whatever: values}
  keeps_cards_for_builds:
    label: Owning a build
    whatever: [value, royal]
    text: As long as a build of yours stays on the table, you must keep in your hand a card of its value.
  building:
    label: Ways to build
    whatever: [value, royal]
    text:
      - >-
        A single build is one group of cards that add up to its value. A multiple build has several such groups, where
        one card may be a group by itself.
      - To start a build of either kind, put your card together with loose cards.
      - >-
        To raise a single build, yours or another player's, play your card on it: its value goes up by that of your
        card, and loose cards cannot help (unconfirmed). A multiple build can never be raised.
      - >-
        To add to any build without changing its value, bring it a new group, which is your card alone or with loose
        cards.
      - >-
        When you raise or add, you may also gather in any loose cards or groups that are worth the value announced. Two
        builds of the same value always become one multiple build (a convention).

moves:
  capture:
    also: [keep_card, keep_catch]
    whatever: [playable, captures, keeps_cards_for_builds]
    aim: >-
      Win cards from the table, either at once or by first gathering them into builds. Points go to the most cards, the
      most spades, the aces and the two cassinos.
    text: >-
      On your turn, play one card from your hand, to capture, to build or to trail. The table holds loose cards, and
      builds: face-up piles that players have put together in order to capture them later. A card that captures goes
      into your pile of won cards, with all that it takes.
  trail:
    label: Trail
    whatever: [playable, keeps_cards_for_builds, values]
    text:
      - To trail is to leave your card loose on the table. You may do so even if it could capture (unconfirmed).
      - by: owner_may_trail
        false: You may not trail while you own a build.
        true: You may trail even while you own a build.
    told: "{player} trails {card}."
    told_you: You trail {card}.
  build:
    label: Build
    whatever: [playable, value, building, keeps_cards_for_builds]
    text:
      - by: royal
        false: To build, play a numeral into a pile and announce the value of that pile, which is 10 at most.
        true: >-
          To build, play a card into a pile and announce the value of that pile, from 2 to 14. Aces are built as 14,
          never as 1 (a convention).
      - >-
        You must have another card of that value in your own hand; one in a partner's hand will not do (unconfirmed).
        The build is then yours, until it is captured or another player builds on it.
    told: "{player} plays {card} on {taken}, building {named}."
    told_you: You play {card} on {taken}, building {named}.

steps:
  keep_card: {also: keep_catch, text: ""}
  play_card: ""
  count_sweep:
    text: A capture that leaves nothing on the table, neither a loose card nor a build, is a sweep.
    told: "{player} sweeps the table!"
    told_you: You sweep the table!
  leftovers:
    also: note_taker
    text:
      - The last player to have captured takes whatever is left on the table.
      - {by: sweeps_score, true: That is no sweep.}
    told: "{player} takes the rest of the table."
    told_you: You take the rest of the table.

scoring:
  cards: "{points|point|points} for having won the most cards."
  spades: "{points|point|points} for having won the most {S}."
  aces: 1 point for each ace won.
  big_cassino: "{points|point|points} for having won {10D}."
  little_cassino: "{points|point|points} for having won {2S}."
  sweeps: 1 point for each sweep.
