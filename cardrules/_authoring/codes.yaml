# One page for each diagnostic code. `wrong` must give that code, and `right` must give no diagnostic.
# `files` are further files that both examples may extend.

always-holds:
  title: a condition that is always true
  text: >
    Whatever the cards and the options, this condition cannot be false, so it rules nothing out. Often `or` stands where
    `and` was meant: every card is either not a 2 or not a 3.
  wrong: |
    extends: whist
    scoring:
      high_cards:
        most: count(won where rank != 2 or rank != 3)
  right: |
    extends: whist
    scoring:
      high_cards:
        most: count(won where rank != 2 and rank != 3)

bad-character:
  title: the file holds something that is not text
  text: >
    A rule file is plain text. Control characters are refused, because they are invisible and could act on a terminal.
    So are bytes that belong to no encoding, as in a word processor's document. Save the file as plain text in UTF-8.
    A byte of Windows-1252 in a file that is otherwise UTF-8 is only a warning.
  wrong: |
    extends: scopa
    name: "Long\aScopa"
  right: |
    extends: scopa
    name: "Long Scopa"

bad-name:
  title: a name that expressions could not use
  text: >
    A name is letters, digits and `_`, and does not start with a digit. It cannot be a reserved word such as `if`,
    `of` or `when`. For a name with spaces, give the entry a `label`.
  wrong: |
    extends: scopa
    scoring:
      seven of spades:
        when: 7S in won
  right: |
    extends: scopa
    scoring:
      seven_of_spades:
        label: Seven of spades
        when: 7S in won

bad-value:
  title: a value that is not allowed here
  text: >
    The key is right, and its value is not one of those that it takes. The diagnostic lists them. `cardrules show
    GAME` lists each option with what it may be.
  wrong: |
    extends: scopa
    set:
      target: twenty
  right: |
    extends: scopa
    set:
      target: 20

conflict:
  title: combined files that disagree
  text: >
    `extends` can list several files. If two of them change one entry in different ways, neither wins: say what it
    should be in the file that combines them. If both add an entry of one name, rename one. Games of different
    families cannot be combined.
  files:
    long.yaml: |
      extends: scopa
      set: {target: 21}
    short.yaml: |
      extends: scopa
      set: {target: 7}
  wrong: |
    extends: [long.yaml, short.yaml]
  right: |
    extends: [long.yaml, short.yaml]
    set:
      target: 16

cut-at-comma:
  title: YAML splits a value at a comma
  text: >
    Inside `{ }` and `[ ]`, a comma ends the value, even within round brackets. Put the value in quotes, or give each
    key a line of its own.
  wrong: |
    extends: scopa
    scoring:
      bonus: {points: min(sweeps, 3)}
  right: |
    extends: scopa
    scoring:
      bonus:
        points: min(sweeps, 3)

cut-at-hash:
  title: YAML ends a value at a hash
  text: >
    A `#` after a space starts a comment, so the rest of the line is dropped. If it belongs to the value, put the
    value in quotes. If it is a comment, put a space after the `#`.
  wrong: |
    extends: scopa
    name: House rules #2
  right: |
    extends: scopa
    name: "House rules #2"

cycle:
  title: something defined in terms of itself
  text: >
    A rule cannot use itself, directly or through others, and a file cannot extend itself. In a change, `inherited` is
    the rule as it was before. A scoring item cannot use `total`, which adds the items up; a line under `settling`
    can.
  wrong: |
    extends: scopa
    change:
      rules:
        table_size: table_size + 6
  right: |
    extends: scopa
    change:
      rules:
        table_size: inherited + 6

dead-option:
  title: an inherited option that no longer does anything
  text: >
    Only the rules that the file replaces or removes used this option, and players are still offered it. `fix` gives it
    one value and hides it. If it should still work, build the new rule on `inherited`.
  wrong: |
    extends: scopa
    change:
      rules:
        captures(card): groups(value of table, 15 - card.value)
  right: |
    extends: scopa
    change:
      rules:
        captures(card): groups(value of table, 15 - card.value)
    fix: {fewest_cards: false}

duplicate-key:
  title: a key given twice
  text: >
    YAML would keep only the last of them, in silence. Put all the entries of a section under one heading, and give a
    table one line for each value.
  wrong: |
    extends: scopa
    scoring:
      spade:
        when: 7S in won
    scoring:
      club:
        when: 7C in won
  right: |
    extends: scopa
    scoring:
      spade:
        when: 7S in won
      club:
        when: 7C in won

duplicate-name:
  title: two things with one name
  text: >
    Expressions can mention options, zones, counters, attributes and rules, so no two of those in one file may share a
    name. Nor may two steps or two cards. A game has one `round`: a variant adds to it under `steps`.
  wrong: |
    extends: scopa
    options:
      bonus: {default: 2}
    rules:
      bonus: 2 * sweeps
    scoring:
      extra: {points: bonus}
  right: |
    extends: scopa
    options:
      rate: {default: 2}
    rules:
      bonus: rate * sweeps
    scoring:
      extra: {points: bonus}

endless-match:
  title: a match that never ends
  text: >
    `over` never held in random play, in greedy play, or with everyone helping one side, and would not if a side always
    had its best round. Usually no score can reach the target, or the sides always tie.
  wrong: |
    extends: scopa
    change:
      match:
        over: score < 0
  right: |
    extends: scopa
    change:
      match:
        over: inherited or round >= 4

endless-redeals:
  title: every deal is void
  text: >
    A `redeal` happened for deal after deal. Its condition holds always, or nearly always.
  wrong: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: redeal when count(table) >= 2
  right: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: redeal when count(table where value == 10) >= 2

endless-round:
  title: a round that never ends
  text: >
    A step with `while`, `until` or `repeat` goes round with nothing to stop it, or the players can go on making moves
    that use up no cards. Each time round must bring the end nearer.
  wrong: |
    extends: scopa
    steps:
      extra:
        before: leftovers
        while: any(table)
        do: show first(table)
  right: |
    extends: scopa
    steps:
      extra:
        before: leftovers
        while: any(table)
        do: move first(table) to dealer.won

fault-in-play:
  title: an expression with no value
  text: >
    In some position an expression divided by zero, went past what 32 bits hold, needed a player where there was
    nobody, or looked up a value that its table has no line for. Bots work out the score in the middle of a round, so
    scoring items must have a value then too.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        points: count(won) / sweeps
  right: |
    extends: scopa
    scoring:
      bonus:
        when: sweeps > 0
        points: count(won) / sweeps

gives-away:
  title: something public that depends on hidden cards
  text: >
    Everyone knows every counter, who is asked to move, and how many cards go where. If one of those depends on a hidden
    card, it tells the others about that card. A step that shows the cards is taken for a declaration. Of any other,
    say that it is meant with `reveals: true`.
  wrong: |
    extends: whist
    steps:
      first_lead:
        before: play
        do: set player to first(seats where 2C in hand)
  right: |
    extends: whist
    steps:
      first_lead:
        before: play
        reveals: true
        do: set player to first(seats where 2C in hand)

hidden-cards:
  title: legal moves that give away hidden cards
  text: >
    Which moves are legal depends on cards that the player cannot see, such as another hand or the stock. The list of
    moves would give them away, and nobody at a real table could follow the rule. Use only open zones and the player's
    own, or `show` the cards first. If it is meant, give the move `reveals: true`. It is an error if brief play meets
    such a move, and a warning if only reading finds it.
  wrong: |
    extends: scopa
    change:
      rules:
        playable: inherited where suit == top(stock).suit otherwise inherited
  right: |
    extends: scopa
    change:
      rules:
        playable: inherited where suit == first(table).suit otherwise inherited

incomplete-game:
  title: not enough to play
  text: >
    A game needs a `deck`, a `round`, a number of `players` and a zone `stock`. A family gives all of them, or all but
    the deck.
  wrong: |
    extends: decks/italian
  right: |
    extends: [families/scopa, decks/italian]

language-version:
  title: a version of the language that is not known
  text: >
    `language` says which version of the rule language the file is written in. This cardrules reads version 1. A file
    for a later version needs a later cardrules.
  wrong: |
    language: 2
    extends: scopa
  right: |
    language: 1
    extends: scopa

limit:
  title: the rules are too large or too slow
  text: >
    There are limits on the size of a file, its nesting, its cards, players and moves, and the work of a turn, so that
    any file is safe to try. They lie far above real games. The diagnostic names the limit, and the manual lists them
    all.
  wrong: |
    extends: scopa
    change:
      deck:
        copies: 10
  right: |
    extends: scopa
    change:
      deck:
        copies: 2

lost-rule:
  title: a change that throws away more than it seems to
  text: >
    A changed expression replaces all of the old one, unless it uses `inherited`. A step that is changed without `do`
    is replaced with its conditions. `becomes` is the round's whole score, and not something to add to it.
  wrong: |
    extends: oh-hell
    change:
      moves:
        bid:
          when: named <= 5
  right: |
    extends: oh-hell
    change:
      moves:
        bid:
          when: inherited and named <= 5

misplaced-action:
  title: an action where it cannot be done
  text: >
    `end` and `repeat` name a step that they are inside. `choose` cannot stand among a move's own steps. Neither
    `choose` nor `redeal` can come after the round is scored.
  wrong: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: end play when empty(table)
  right: |
    extends: scopa
    steps:
      extra:
        after: next_player
        do: end play when empty(table)

misread:
  title: an expression that does not say what it seems to
  text: >
    `and` is worked out before `or`. `A + B not in won` holds if either is missing. Division gives whole numbers, and
    `else` takes in all that follows it. Brackets say which is meant, and so does a line that ends in `# meant`.
  wrong: |
    extends: whist
    scoring:
      red_honours:
        points: count(won where suit == H and rank == A or rank == K)
  right: |
    extends: whist
    scoring:
      red_honours:
        points: count(won where suit == H and (rank == A or rank == K))

missing-key:
  title: something that must be given is missing
  text: >
    The diagnostic names it. A new option needs a `default`, a zone `seen_by`, and a step `do` and either `before` or
    `after`. A table needs a line for every value, or `else`. A scoring item with no `when`, `most` or `points` is
    only a warning.
  wrong: |
    extends: scopa
    steps:
      extra:
        do: deal 6 to table
  right: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: deal 6 to table

never-happens:
  title: a rule that trial play never saw take effect
  text: >
    In many thousands of rounds, some of them steered towards it, this never scored, acted or held. A step may come too
    early or too late, or an earlier `if` may take all its cases. If it is only very rare, end its line in `# meant`,
    and write an example for it.
  wrong: |
    extends: scopa
    scoring:
      big_pile:
        points: if count(won) >= 25 then 1 else if count(won) >= 30 then 3 else 0
  right: |
    extends: scopa
    scoring:
      big_pile:
        points: if count(won) >= 30 then 3 else if count(won) >= 25 then 1 else 0

never-holds:
  title: a condition that is always false
  text: >
    Whatever the cards and the options, this condition cannot be true, so what depends on it never happens. Often
    `and` stands where `or` was meant, or a number is one that no card has.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        most: count(won where suit == D and suit == H)
  right: |
    extends: scopa
    scoring:
      bonus:
        most: count(won where suit == D or suit == H)

no-card:
  title: an attribute with no card
  text: >
    `suit`, `rank`, `class` and the attributes belong to a card. They stand alone only after `where` or before `of`,
    which supply one card after another. Elsewhere, name the card: `card.suit`.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        most: value
  right: |
    extends: scopa
    scoring:
      bonus:
        most: sum(value of won)

no-change:
  title: a variant that plays exactly like its base
  text: >
    What the file changes makes no difference to the play. It may restate what the base says, be overruled by a later
    step, or need an option that is off.
  wrong: |
    extends: scopa
    set:
      asso_scopa: true
  right: |
    extends: scopa
    set:
      asso_piglia_tutto: true
      asso_scopa: true

no-legal-move:
  title: a player who cannot move
  text: >
    Play reached a `choose` at which no move was legal. A rule that narrows the choice usually needs a way out: `A
    otherwise B` is A unless that is empty. Or skip the `choose` with `when`.
  wrong: |
    extends: scopa
    change:
      rules:
        playable: inherited where suit == D
  right: |
    extends: scopa
    change:
      rules:
        playable: inherited where suit == D otherwise inherited

not-fixed:
  title: something that must be known before play
  text: >
    The deck, the number of players, the number of sides and what is `secret` may depend on options, but not on what
    happens in play. Likewise, `words` can quote only what the options settle, and `played_by` can be asked only of a
    game whose own rules use it.
  wrong: |
    extends: scopa
    change:
      match:
        sides: if round == 1 then 2 else 1
  right: |
    extends: scopa
    set: {players: 4}
    change:
      match:
        sides: players

odd-points:
  title: points that are most likely not the ones meant
  text: >
    Points are added as they are written, also where the lowest score wins. Every item scores by itself, unless it
    shares a `best_of` with others. `max` is the larger of two numbers, so a limit is `min`.
  wrong: |
    extends: hearts
    scoring:
      clean_bonus:
        when: empty(won)
        points: 5
  right: |
    extends: hearts
    scoring:
      clean_bonus:
        when: empty(won)
        points: -5

removed-entry:
  title: something removed that is still used
  text: >
    An entry can be removed only together with all that uses it. Likewise a deck must keep the suits and ranks that
    the inherited rules name; `use` leaves cards out without that.
  wrong: |
    extends: scopa
    remove:
      counters: [sweeps]
  right: |
    extends: scopa
    remove:
      counters: [sweeps]
      steps: [count_sweep]
      scoring: [scope]
    fix: {last_sweep: true, asso_scopa: false}

same-for-all:
  title: points that every side gets alike
  text: >
    A scoring item is worked out for each side, and `points` is all that it scores. One that does not ask whose
    anything is gives every side the same, which decides nothing.
  wrong: |
    extends: scopa
    change:
      scoring:
        scope: {points: 2}
  right: |
    extends: scopa
    change:
      scoring:
        scope: {points: 2 * inherited}

self-comparison:
  title: something compared with itself
  text: >
    After `where`, a bare `suit` is short for `it.suit`, and `it` is the card of the nearest `where`. To compare that
    card with an outer one, pass the outer one to a rule, or name it with `for each`.
  wrong: |
    extends: scopa
    change:
      rules:
        playable: inherited where any(table where suit == it.suit) otherwise inherited
  right: |
    extends: scopa
    rules:
      fellows(card): table where suit == card.suit
    change:
      rules:
        playable: inherited where any(fellows(it)) otherwise inherited

shadowed-name:
  title: a new entry with an inherited name
  text: >
    Outside `change`, an entry is always a new one. The inherited entry of that name stays as it is, and the inherited
    rules go on using it. That keeps your game the same if its base gains the name later. To alter the inherited one,
    use `change` or `set`.
  wrong: |
    extends: scopa
    rules:
      table_size: 10
  right: |
    extends: scopa
    change:
      rules:
        table_size: 10

short-deal:
  title: more cards dealt than there are
  text: >
    A `deal` asks for more cards than its pile holds. Deal fewer, or make the deal depend on what is left, with `when
    any(stock)` or `min(3, count(stock))`.
  wrong: |
    extends: scopa
    change:
      rules:
        cards_each: 20
  right: |
    extends: scopa
    change:
      rules:
        cards_each: 9

syntax:
  title: an expression that cannot be read
  text: >
    Expressions use words: `and`, `or`, `not`, `in`, `mod`, `where`, `of`, and `if ... then ... else ...`. They
    compare with `==`, `!=`, `<`, `<=`, `>` and `>=`. Numbers are whole, and names need no quotes.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        when: sweeps = 2 && 7D in won
  right: |
    extends: scopa
    scoring:
      bonus:
        when: sweeps == 2 and 7D in won

type-mismatch:
  title: a value of the wrong kind
  text: >
    Numbers, conditions, cards, sets of cards, suits and players are different kinds of value, and each place in the
    rules wants one of them. The diagnostic says what was found and what would fit.
  wrong: |
    extends: scopa
    scoring:
      kings:
        most: won where value == 10
  right: |
    extends: scopa
    scoring:
      kings:
        most: count(won where value == 10)

unknown-action:
  title: a step that starts with no verb
  text: >
    An action starts with deal, move, show, set, add, score, choose, end, repeat or redeal. Its condition goes last,
    after `when`.
  wrong: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: turn up 6 to table
  right: |
    extends: scopa
    steps:
      extra:
        after: deal
        do: deal 6 to table

unknown-card:
  title: a card that is not in the deck
  text: >
    A card's id is its rank and suit, as in `7D`, unless the deck spells ids another way. `cardrules show GAME` lists
    them. An option may leave a card out: then name it only where that option allows, or fix the option under `set`.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        when: 11D in won
  right: |
    extends: scopa
    scoring:
      bonus:
        when: 2D in won

unknown-entry:
  title: nothing of that name to change
  text: >
    `change`, `remove`, `before` and `after` name an inherited entry, in its own section. A new entry goes outside
    `change`. `cardrules show GAME --merged` prints every name.
  wrong: |
    extends: scopa
    change:
      rules:
        card_each: 9
  right: |
    extends: scopa
    change:
      rules:
        cards_each: 9

unknown-file:
  title: a file that cannot be read
  text: >
    A name that ends in `.yaml` or `.yml` is a path, counted from the folder of the file that names it. It must lead
    to a rule file: one with an `extends` or a `language` line. A bundled game is named without a suffix.
  wrong: |
    extends: scopa.yaml
  right: |
    extends: scopa

unknown-game:
  title: no bundled game of that name
  text: >
    `cardrules list` shows the bundled games. A file of your own is named with its suffix, `.yaml` or `.yml`.
  wrong: |
    extends: scoppa
  right: |
    extends: scopa

unknown-key:
  title: a key that has no meaning here
  text: >
    The key is misspelt, or indented under the wrong heading. `cardrules schema` describes every key, and gives an
    editor completion for them.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        if: 7S in won
  right: |
    extends: scopa
    scoring:
      bonus:
        when: 7S in won

unknown-name:
  title: a name that stands for nothing
  text: >
    An expression can name the game's options, zones, counters, attributes, rules and cards, and the built-in names.
    Capitals matter. A name that starts with `_` is private to its own file.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        most: count(won where suit == spades)
  right: |
    extends: scopa
    scoring:
      bonus:
        most: count(won where suit == S)

unknown-option:
  title: no option of that name
  text: >
    `set` and `--set` take the options that `cardrules show GAME` lists. A rule that is not an option is altered under
    `change`.
  wrong: |
    extends: scopa
    set:
      goal: 21
  right: |
    extends: scopa
    set:
      target: 21

unread-counter:
  title: a counter that is kept up, and that nothing reads
  text: >
    A counter does nothing until a rule reads it. A counter of your own with a `label` is taken to be for show. An
    inherited one that is no longer needed can be removed, with the steps that set it.
  wrong: |
    extends: scopa
    remove:
      scoring: [scope]
  right: |
    extends: scopa
    remove:
      scoring: [scope]
      counters: [sweeps]
      steps: [count_sweep]
    fix: {last_sweep: true, asso_scopa: false}

unused:
  title: an entry that nothing uses
  text: >
    A rule, option, counter, zone, attribute or move does nothing until something mentions it. If it was meant to
    replace an inherited one, give it that one's name under `change`.
  wrong: |
    extends: scopa
    rules:
      hand_size: 9
  right: |
    extends: scopa
    change:
      rules:
        cards_each: 9

wrong-arguments:
  title: a rule, function or action given the wrong things
  text: >
    The diagnostic shows how it is written. A change to a rule keeps its number of parameters.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        most: sum(won)
  right: |
    extends: scopa
    scoring:
      bonus:
        most: sum(value of won)

wrong-cards:
  title: other cards than the ones meant
  text: >
    A set of cards is one catch, and `singles` makes a catch of each card. The lead is at the `bottom` of a trick.
    `first` goes by the order of the deck. `count(won)` counts cards, of which a trick has several.
  wrong: |
    extends: whist
    scoring:
      ten_tricks:
        when: count(won) >= 10
  right: |
    extends: whist
    scoring:
      ten_tricks:
        when: tricks >= 10

wrong-moment:
  title: a rule that looks or acts too early or too late
  text: >
    Scoring comes after the last card, when the hands are empty. `score` gains the round only after settling. A step
    beside another does not share its condition, and a later step may undo it.
  wrong: |
    extends: hearts
    settling:
      reprieve:
        when: score == 100
        becomes: round_score - 50
  right: |
    extends: hearts
    settling:
      reprieve:
        when: score + round_score == 100
        becomes: round_score - 50

wrong-player:
  title: a rule about another player than the one meant
  text: >
    A bare `hand`, `won` or counter is the current player's, and in scoring that of the side's first seat. A step is
    done once, unless it has `each: player`. A counter with no `owner` is shared by the whole table.
  wrong: |
    extends: whist
    scoring:
      last_trick:
        when: last_taker == player
  right: |
    extends: whist
    scoring:
      last_trick:
        when: last_taker.side == side

wrong-shape:
  title: a value where lines belong, or the reverse
  text: >
    Some keys take one value, some a list, and some `key: value` lines indented under them. A colon needs a space
    after it.
  wrong: |
    extends: scopa
    scoring:
      bonus: 7S in won
  right: |
    extends: scopa
    scoring:
      bonus:
        when: 7S in won

yaml-feature:
  title: a part of YAML that rule files leave out
  text: >
    Rule files have no tags (`!`), anchors (`&`), aliases (`*`) or second documents, because each would change a value
    in silence. Write `not` for `!`, and name what is used twice under `rules`.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        when: ! any(won where value == 7)
  right: |
    extends: scopa
    scoring:
      bonus:
        when: not any(won where value == 7)

yaml-syntax:
  title: text that is not YAML
  text: >
    Indent with spaces, and line up the keys of one section. Put a value in quotes if it holds `: `, or starts with a
    sign such as `[`, `{` or `>`.
  wrong: |
    extends: scopa
    scoring:
      bonus:
        when: [7S, 7C] in won
  right: |
    extends: scopa
    scoring:
      bonus:
        when: "[7S, 7C] in won"
