// The buttons for some moves. Where those are many, what they name is chosen a word at a time.

import { partsOf } from "./picking.js";
import { say } from "./words.js";

/**
 * A button makes its one move, or narrows several down to those that start with its `words`.
 * @typedef {{label: string, moves: Choice[], words: string[]}} Offer
 * @typedef {import("./types.js").Choice} Choice
 */

// With more choices than this, a button says only what sets its move apart.
const FEW = 3;
// Two rows of a phone hold so many numbers. Of more, the first are offered, and the rest on request.
const MANY = 14;
const FIRST = 9;

/**
 * @param {Choice[]} moves
 * @param {number} depth
 */
function byWord(moves, depth) {
  /** @type {Map<string, Choice[]>} */
  const groups = new Map();
  for (const move of moves) {
    const key = partsOf(move, "take").length ? move.text : (move.words[depth] ?? move.text);
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups.values()];
}

/**
 * @param {Choice[]} moves
 * @param {number} depth
 * @returns {Offer}
 */
function offer(moves, depth) {
  const [{ words, action }] = moves;
  const label = moves.length > 1 ? `${words[depth]}…` : depth ? words.slice(depth).join(" ") : action;
  return { label, moves, words: words.slice(0, depth + 1) };
}

/**
 * @param {Choice[]} choices
 * @param {string[]} said The words that have been chosen so far.
 * @returns {Offer[]}
 */
export function offers(choices, said) {
  if (choices.length <= FEW) return choices.map((move) => offer([move], 0));
  const fitting = choices.filter((move) => said.every((word, at) => move.words[at] === word));
  const groups = byWord(fitting, said.length);
  // The question is about the first kind of move, so that one needs no tap of its own.
  const opened = said.length ? null : groups.find((moves) => moves.length > 1);
  return groups.flatMap((moves) => {
    if (moves !== opened) return [offer(moves, said.length)];
    const each = byWord(moves, 1).map((some) => offer(some, 1));
    return each.length > MANY ? [...each.slice(0, FIRST), { ...offer(moves, 0), label: say("More…") }] : each;
  });
}
