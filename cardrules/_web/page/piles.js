// Each pile, drawn by its role.

import { back, card, fan } from "./cards.js";
import { h } from "./preact.js";
import { classes } from "./shell.js";

/**
 * @typedef {import("./types.js").Pile} Pile
 * @typedef {import("./types.js").View} View
 * @typedef {object} Drawing
 * @property {import("./types.js").Scene} scene
 * @property {(id: string) => import("./cards.js").Mark | undefined} mark
 * @property {(id: string) => (() => void) | undefined} tap
 * @property {(pile: Pile) => void} inspect
 */

// No card of a hand shows less than this many pixels to a finger, or of a long hand than the second figure.
const [NARROWEST, NARROWEST_OF_MANY] = [38, 31];
const LONG_HAND = 16;
const MOST_BACKS = 13;

/** @param {import("./types.js").Place} place */
export const keyOf = ([zone, owner]) => `${zone}/${owner ?? ""}`;

/** @param {Pile} pile */
export const pileKey = (pile) => keyOf([pile.zone, pile.owner]);

/**
 * @param {Drawing} drawing
 * @param {string} id
 */
const live = ({ scene, mark, tap }, id) => card(scene, id, { mark: mark(id), tap: tap(id) });

/**
 * @param {Pile} pile
 * @param {string} kind
 */
const marked = (pile, kind) => ({ key: pileKey(pile), class: kind, "data-pile": pileKey(pile) });

/**
 * @param {Pile} pile
 * @param {string} kind
 */
const group = (pile, kind) => ({ ...marked(pile, kind), role: "group", "aria-label": `${pile.label}, ${pile.size}` });

/**
 * Its known cards, and a back for each of the others.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
function everyCard(drawing, pile) {
  const backs = Array.from({ length: Math.max(0, pile.count - pile.cards.length) }, (_, at) => back(at));
  return [...backs, ...pile.cards.map((id) => live(drawing, id))];
}

/**
 * @param {Drawing} drawing
 * @param {Pile} pile
 * @param {number} width
 */
export function ownHand(drawing, pile, width) {
  const cards = everyCard(drawing, pile);
  const keys = [...Array(cards.length - pile.cards.length).keys()].map(String).concat(pile.cards);
  const narrowest = cards.length > LONG_HAND ? NARROWEST_OF_MANY : NARROWEST;
  const rows = Math.ceil(cards.length / Math.floor((width - 20) / narrowest)) || 1;
  const each = Math.ceil(cards.length / rows);
  const row = (/** @type {number} */ at) => fan(cards.slice(at * each, (at + 1) * each), keys.slice(at * each));
  return h(
    "div",
    group(pile, "hand"),
    Array.from({ length: rows }, (_, at) => row(at)),
  );
}

/**
 * A small pile at a seat. One that has faces to show opens when tapped.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
export function atSeat(drawing, pile) {
  const { scene } = drawing;
  const faces = (/** @type {string[]} */ ids) =>
    fan(
      ids.map((id) => card(scene, id)),
      ids,
    );
  const isWon = pile.role === "won";
  const caption = pile.role === "aside" && pile.cards.length > 0 && h("small", { "aria-hidden": true }, pile.label);
  if (!isWon && pile.cards.some((id) => drawing.tap(id)))
    return h("span", group(pile, "held within-reach"), fan(everyCard(drawing, pile)), caption);
  const backs = Array.from({ length: Math.min(MOST_BACKS, pile.count - pile.cards.length) }, (_, at) => back(at));
  const [kind, inside] =
    isWon && scene.has_classes && pile.cards.length === pile.count
      ? ["winnings", pile.groups.map(({ cards }) => faces(cards))]
      : isWon
        ? ["won", pile.count > 0 && [back(0), h("small", null, pile.size)]]
        : [
            classes("held", pile.cards.length > 0 && "open"),
            [fan([...backs, ...pile.cards.map((id) => card(scene, id))]), caption],
          ];
  const opens = pile.cards.length > 0;
  const does = opens ? { type: "button", onClick: () => drawing.inspect(pile) } : { role: "img" };
  const label = `${pile.label}, ${isWon && opens ? pile.size : pile.text}`;
  return h(opens ? "button" : "span", { ...marked(pile, kind), "aria-label": label, ...does }, inside);
}

/**
 * A pile at the side of the table.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
export function stack(drawing, pile) {
  const hidden = pile.count > pile.cards.length;
  const isWanted = pile.cards.some((id) => drawing.tap(id));
  const faces = (isWanted ? pile.cards : pile.cards.slice(-2)).map((id) => live(drawing, id));
  const count = h("b", { class: "count" }, pile.count);
  const cards = hidden ? [...faces, h("span", { class: "card back" }, count)] : faces;
  return h(
    "div",
    {
      ...group(pile, "stack"),
      "aria-label": `${pile.label}, ${pile.text}`,
    },
    faces.length < pile.cards.length
      ? h("button", { class: "held", "aria-label": pile.label, onClick: () => drawing.inspect(pile) }, fan(cards))
      : fan(cards),
    h("small", { "aria-hidden": true }, pile.label),
  );
}

/**
 * Every card in sight, as large as the room allows in any number of rows.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
export function spread(drawing, pile) {
  // Cards keep their size while the spread grows and shrinks a little.
  const sizes = pile.role !== "spread" ? [1] : drawing.scene.has_classes ? [10, 15] : [6, 10, 15];
  const count = sizes.find((size) => size >= pile.count) ?? pile.count;
  const widths = [1, 2, 3, 4, 5, 6].map((rows) => {
    return `min(100cqw / ${Math.ceil(count / rows)} - 6.1px, (100cqh / ${rows} - 6.1px) / 1.5)`;
  });
  const style = { "--w": `min(var(--largest), max(${widths.join(", ")}))` };
  const named = (/** @type {string} */ id) =>
    h("span", { key: id }, live(drawing, id), h("small", null, drawing.scene.seats[pile.played_by[id]]?.name));
  const cards =
    pile.role === "trick" && pile.cards.length === pile.count ? pile.cards.map(named) : everyCard(drawing, pile);
  return h("div", group(pile, "spread"), h("div", { style }, cards));
}

/**
 * An ordered pile, with its top card last and clear of the others.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
export function heap(drawing, pile) {
  const cards = everyCard(drawing, pile).slice(-8);
  const keys = [...Array(cards.length).keys(), ...pile.cards].map(String).slice(-cards.length);
  return h("div", group(pile, "heap"), h("div", null, fan(cards, keys), h("small", null, pile.size)));
}

/**
 * Each card lies towards whoever played it.
 * @param {Drawing} drawing
 * @param {Pile} pile
 */
export function trick(drawing, pile) {
  const { seats } = drawing.scene;
  if (seats.length > 4 || pile.cards.length < pile.count || !pile.cards.every((id) => id in pile.played_by))
    return spread(drawing, pile);
  const placed = pile.cards.map((id, at) => {
    const { place, name, seat } = seats[pile.played_by[id]];
    const earlier = pile.cards.slice(0, at).filter((other) => pile.played_by[other] === seat).length;
    const angle = (2 * Math.PI * place) / seats.length;
    const style = { "--x": (-Math.sin(angle) + 0.3 * earlier).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
    return h("span", { key: id, style }, h("small", { class: "unseen" }, name), live(drawing, id));
  });
  return h("div", group(pile, "trick"), h("div", null, placed));
}
