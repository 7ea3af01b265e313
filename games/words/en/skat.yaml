deck:
  text: Use {count(all_cards)} cards. Take the twos to the sixes out of an ordinary deck.

options:
  rounds: {label: Rounds, about: "Length of the match, best a multiple of 3"}
  tournament: {label: Tournament scoring}
  kontra: {label: Kontra and Re}
  ramsch: {label: Ramsch}

zones:
  skat: {text: "", label: Skat, means: the skat}

counters:
  bid: {means: the bid}
  taker: {label: Declarer, means: the declarer}
  caller: {label: Caller, means: the caller}
  listener: {label: Listener, means: the listener}
  from_hand: {label: Hand game, means: it is a hand game}
  game: {means: the game declared}
  announced: {means: the announcement}
  matadors: {means: the number of matadors}
  points: {label: Declarer's card points, means: the declarer's card points}
  doubling: {label: Multiplier, means: the multiplier}

attributes:
  follows_as:
    text: >-
      There are three kinds of game. In a suit game, the trumps are the four jacks and the rest of one suit. In grand,
      they are the jacks alone. In both, a jack is a trump in every way, and no longer belongs to the suit printed on
      it. In null, nothing is trumps.
  strength:
    text: >-
      The jacks are the highest trumps: clubs first, then spades, hearts and diamonds. Below them, and in the other
      suits, the cards rank: ace, 10, king, queen, 9, 8, 7. Null has its own order, in every suit: ace, king, queen,
      jack, 10, 9, 8, 7.
  worth: The cards carry these points, 120 in all. {worth by card}

rules:
  trumps: {means: all the trumps}
  declarers_cards: {means: the skat and the cards that the declarer has played}
  finished: {means: the declarer's game has been played to its end}
  wins: {means: the declarer has won}
  playable:
    whatever: follows_as
    text: >-
      You may lead any card. The others must follow suit if they can, with a trump if a trump was led. If you cannot,
      play any card. You never have to trump, or to win the trick.
  value:
    label: Game value
    means: the value of the game
    text:
      - >-
        Null has a fixed value: 23, or 35 as a hand game, 46 ouvert, and 59 as a hand game ouvert. Every other game has
        a base value: 9 for diamonds, 10 for hearts, 11 for spades, 12 for clubs and 24 for grand.
      - >-
        To find what such a game is worth, multiply its base by the number of matadors plus 1, with 1 more for each of
        these: a hand game; schneider, when either side ends with 30 card points or fewer; schwarz, when either side
        wins no trick at all; schneider announced; schwarz announced; ouvert. Announcing schneider or schwarz also earns
        the 1 for making it, even if it is missed.

moves:
  bid:
    label: Bid
    prompt: Bid, or pass?
    text: >-
      The caller passes, or names a bid higher than any so far. A bid must be a value that some game can have: 18, 20,
      22, 23, 24, 27, 30, 33, 35, 36, 40 and so on, up to 264.
    told: "{player} bids {named}."
    told_you: You bid {named}.
  hold:
    label: Hold
    prompt: Hold the bid, or pass?
    text: The listener then passes, or holds that bid, and the caller must go higher or pass.
    told: "{player} holds."
    told_you: You hold.
  take:
    label: Take at 18
    prompt: Both the others have passed. Take the game at 18, or pass?
    text: ""
    told: "{player} takes the game at 18."
    told_you: You take the game at 18.
  pick_up:
    label: Pick up the skat
    prompt: Pick up the skat, or play a hand game?
    text: You may pick it up, without showing it.
    told: ""
  play_hand:
    label: Hand game
    text: Or you may leave it unseen, and play a hand game, which is worth more.
    told: "{player} leaves the skat, and plays a hand game."
    told_you: You leave the skat, and play a hand game.
  discard:
    label: Discard
    prompt: Which two cards go back into the skat?
    text: If you picked it up, put any two of your twelve cards face down as the new skat.
    told: "{player} discards {cards}."
    told_you: You discard {cards}.
  declare:
    label: Declare
    prompt: Which game will you play?
    text:
      - >-
        Then name your game: a trump suit, grand or null. A null must be worth at least the bid. The other games may be
        named whatever the bid, since their value is known only at the end.
      - >-
        In a hand game other than null, you may add one announcement. Schneider promises 90 card points. Schwarz
        promises every trick, and includes schneider. Ouvert includes both, and you lay your cards face up before the
        first lead. Null may be played ouvert too, whether or not you picked up the skat.
    told: "{player} declares {kind}."
    told_you: You declare {kind}.
  kontra:
    label: Kontra
    prompt: Say Kontra, or pass?
    text: ""
    told: "{player} says Kontra!"
    told_you: You say Kontra!
  re:
    label: Re
    prompt: Answer Re, or pass?
    text: ""
    told: "{player} answers Re!"
    told_you: You answer Re!

steps:
  deal_hands:
    text: >-
      Shuffle, and deal 3 cards to each player, then 2 face down to the middle, which are the skat. Deal 4 more to each
      player, and then 3, so that everyone holds 10.
  bidding: ""
  duels: >-
    The bidding is two duels, each between a caller and a listener. First middlehand calls to forehand. Then rearhand
    calls to whichever of the two is left. A pass ends the duel, and whoever passed is out of the bidding.
  last_word: If both the others pass without naming a bid, forehand may take the game at 18, or pass too.
  passed_out:
    text:
      by: ramsch
      false: If all three pass, nobody scores. The round still counts as one of the match, and the next player deals.
      true: >-
        If all three pass, a Ramsch is played. The cards rank as in grand, and each player, alone, tries to take as few
        card points as possible.
    told: Everyone has passed, so this round is a Ramsch.
  close_auction:
    text: >-
      Otherwise the player who has not passed is the declarer, and needs a game that is worth at least the last bid. The
      other two are the defenders, and pool their tricks.
    told: "{player} is the declarer."
    told_you: You are the declarer.
  declaring: {label: Declaring the game, text: "As declarer, first decide what to do about the skat."}
  take_skat:
    told: "{player} picks up the skat."
    told_you: You pick up the skat, and find {cards}.
  announce:
    told: "{player} announces {value}."
    told_you: You announce {value}.
  play:
    label: The play
    text: >-
      Forehand leads to the first trick, whoever the declarer is. All 10 tricks are played, except that null stops as
      soon as the declarer wins one. By convention, nobody may concede or claim the rest.
  doubling: >-
    Just before playing to the first trick, a defender may say Kontra, unless the other already has. The declarer may
    answer Re at once.
  counting:
    label: The count
    whatever: worth
    text: >-
      After a suit game or grand, turn up the skat. Even in a hand game it belongs to the declarer, and its card points
      are added to those of the declarer's tricks.
  show_skat:
    told: The skat held {cards}.
  count_points:
    told: The declarer has {value|card point|card points}.
  count_matadors:
    text: >-
      Then count the matadors, from the ten cards that the declarer played and the skat. If {JC} is among them, the game
      is “with” as many trumps as they hold in unbroken order from the top. If not, it is “without” as many as are
      missing above their best trump. With or without, that is the number of matadors.
    told: The game counts {value|matador|matadors}.
  last_trick_takes_skat:
    text: {by: ramsch, true: "In a Ramsch, the skat goes to the winner of the last trick."}
    told: "{player} also gets the skat: {cards}."
    told_you: "You also get the skat: {cards}."

scoring:
  game:
    whatever: value
    aim: >-
      In each round, the highest bidder chooses a game and plays it alone against the other two. Most games are won by
      taking 61 of the 120 card points; null is won by taking no trick.
    text: >-
      The declarer wins a suit game or grand with 61 card points or more, but needs 90 after announcing schneider, and
      every trick after announcing schwarz or ouvert. Null is won by taking no trick. A game won scores its value for
      the declarer. A game lost costs twice its value, even a hand game.
  overbid:
    whatever: value
    text: >-
      If the game turns out to be worth less than the bid, it is lost, however the play went. In place of the above,
      take the lowest multiple of its base that reaches the bid: the declarer loses twice that.
  ramsch: >-
    The player with the most card points loses that many, or twice as many if anyone took no trick. If two tie for the
    most, both lose; if all three tie, nobody does. A player who takes every trick wins 120 instead. Tables differ on
    these details, which are a convention.

settling:
  kontra: >-
    Kontra doubles what the declarer wins or loses, and Re doubles it again. By convention, neither has any bearing on
    whether the game was overbid.
  tournament:
    label: Tournament points
    text: A declarer who wins gets 50 more. One who loses is docked 50 more, and each defender gets 40.

match:
  first_player: >-
    The player after the dealer is called forehand, the next one middlehand, and the dealer rearhand.
  team_by: ""
  over: The match lasts {rounds|round|rounds}.
  rank_by:
    aim: Have the highest score after {rounds|round|rounds}.
    text: The highest score wins. By convention, players who tie for it share the win.
