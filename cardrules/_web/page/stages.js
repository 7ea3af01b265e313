// Cuts what happened into stages that the eye can follow, and works out the table at each.

import { keyOf, pileKey } from "./piles.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").Movement} Movement
 * @typedef {{movements: Movement[], isHeld: boolean}} Stage
 */

/**
 * A card that catches is first laid beside its catch. Cards that come to rest and then move on are held in between.
 * @param {Scene} scene
 * @param {import("./types.js").Happening} happening
 */
export function stagesOf(scene, { movements, cards, takes }) {
  const caught = scene.piles.find((pile) => !pile.seats.length && pile.cards.includes(takes[0]));
  const played = movements.find((movement) => movement.cards.includes(cards[0]));
  /** @type {Movement[]} */
  const shown =
    caught && played ? [{ source: played.source, target: [caught.zone, null], count: cards.length, cards }] : [];
  /** @type {Stage[]} */
  const stages = shown.length ? [{ movements: shown, isHeld: true }] : [];
  for (const movement of movements) {
    const last = stages.at(-1);
    const movesOn = last?.movements.some(({ target }) => keyOf(target) === keyOf(movement.source));
    const isAlongside = last?.movements.some(({ target }) => keyOf(target) === keyOf(movement.target));
    if (last && movesOn) last.isHeld = true;
    if (last && !last.isHeld && (isAlongside || !movement.cards.length)) last.movements.push(movement);
    else stages.push({ movements: [movement], isHeld: false });
  }
  return stages;
}

/**
 * @param {Scene} scene
 * @param {Movement[]} movements
 * @param {number | null} seat Whose move it is.
 * @param {Scene} end It says how cards are grouped and sorted, once they have come to rest.
 */
export function after(scene, movements, seat, end) {
  const piles = scene.piles.map((pile) => ({ ...pile }));
  const at = (/** @type {import("./types.js").Place} */ place) => piles.find((pile) => pileKey(pile) === keyOf(place));
  for (const { source, target, count, cards } of movements) {
    let unfound = count;
    for (const pile of piles) {
      const left = pile.cards.filter((id) => !cards.includes(id));
      unfound -= pile.cards.length - left.length;
      [pile.count, pile.cards] = [pile.count - (pile.cards.length - left.length), left];
    }
    const [from, to] = [at(source), at(target)];
    if (!from || !to) continue;
    from.count = Math.max(0, from.count - unfound);
    from.cards = from.cards.slice(0, from.count);
    const resting = end.piles[piles.indexOf(to)];
    to.count += count;
    to.cards = [...to.cards, ...cards];
    if (to.role === "hand" && to.cards.every((id) => resting.cards.includes(id)))
      to.cards = resting.cards.filter((id) => to.cards.includes(id));
    if (seat !== null) to.played_by = { ...to.played_by, ...Object.fromEntries(cards.map((id) => [id, seat])) };
    if (to.count === resting.count) to.size = resting.size;
    // After a round's last move the end has been shuffled, and groups nothing.
    const isGrouped = to.cards.every((id) => resting.cards.includes(id));
    to.groups = isGrouped
      ? resting.groups.map(({ label, cards }) => ({ label, cards: cards.filter((id) => to.cards.includes(id)) }))
      : [...to.groups, { label: "", cards }];
  }
  return { ...scene, piles };
}

/**
 * Cards on a spread keep their places, whatever order the new scene has them in.
 * @param {Scene | null} before
 * @param {Scene} scene
 */
export function undisturbed(before, scene) {
  const piles = scene.piles.map((pile, at) => {
    const lying = before?.piles[at]?.cards.filter((id) => pile.cards.includes(id)) ?? [];
    return pile.role === "spread" ? { ...pile, cards: [...new Set([...lying, ...pile.cards])] } : pile;
  });
  return { ...scene, piles };
}
