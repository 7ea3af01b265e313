# What an editor says of each built-in name, function and verb. A verb has `to` before it, since `score` is a name too.
player: The player who is meant here.
to_move: The current player, whoever is meant here.
dealer: The dealer.
nobody: No player.
side: The side of `player`.
seats: All the players, from seat 0.
sides: The first seat of each side.
opponents: One seat of each other side.
leaders: The sides that are highest by `rank_by`.
team: The players who are on this one's team, by the match's `team_by`, with this one.
round: The number of the round, from 1.
score: The side's score in the match. Of this round it has only what was scored in play.
total: What the side's scoring items come to, without settling.
round_score: The side's score for this round, as settled so far. It is 0 during play.
progress: For bots, `total` in hundredths, with part marks.
all_cards: Every card in use.
suits: The suits in use.
ranks: The ranks in use.
count: How many there are, or for how many it holds.
any: Whether there is at least one.
empty: Whether there are none.
all: Whether it holds for every one.
sum: The numbers added up.
max: The largest number, or 0.
min: The smallest number, or 0.
abs: The number without its sign.
highest: The thing, or so many cards, with the largest number.
lowest: The thing, or so many cards, with the smallest number.
first: A list's first item, or a set's first card in the order of the deck.
top: The top card of an ordered zone, which came last.
bottom: The bottom card of an ordered zone, which came first.
depth: How many cards lie above it.
order: Its place in the list, from 1, or 0.
around: All the players in order of play, from this one.
singles: One catch for each card.
groups: One catch for each set of cards that adds up to the number.
fewest: The catches that have the fewest cards.
largest: The catches that have the most cards.
unions: Each way to take one or more catches together that share no card.
sets: One catch for each set of so many cards, which may have to be alike in something.
runs: One catch for each set of so many cards whose numbers run on.
tops: One catch for the top card, one for the top two, and so on.
played_by: Who last played the card in the open this round, or nobody.
copies: The card and its copies, in a deck that has several of each.
choices: All the words that this could be.
combined: Each way to take several catches at once that leaves no other whole.
to deal: Takes cards from the top of the stock, or of another ordered zone.
to move: Moves cards from wherever they lie.
to show: Lets everyone, or one player, see the cards; or everyone a secret counter.
to set: Changes a counter, the current player or the dealer.
to add: Adds to a counter.
to score: Scores these items at once.
to choose: Waits for the current player to make one of these moves.
to end: Leaves a step that this is inside, or the round.
to repeat: Goes back to the start of a step that this is inside.
to redeal: Abandons the round with no score, and shuffles again.
