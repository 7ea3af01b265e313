// Cards, face up and face down.

import { h } from "./preact.js";
import { classes } from "./shell.js";
import { say } from "./words.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {"playable" | "barred" | "chosen" | "takeable" | "taken" | "played"} Mark
 */

/** @type {Record<string, string>} */
let faceIds = {};

/**
 * Puts drawings in the page, in place of those before.
 * @param {import("./types.js").Faces[]} decks
 */
export function installFaces(decks) {
  const parsed = decks.map(({ svg }) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  document.getElementById("faces")?.replaceChildren(...parsed);
  faceIds = Object.assign(Object.create(null), ...decks.map(({ ids }) => ids));
}

/** @param {string} face */
export const picture = (face) =>
  h("svg", { viewBox: "0 0 100 150", "aria-hidden": true }, h("use", { href: `#${face}` }));

/** @param {string} id */
export const faceOf = (id) => picture(faceIds[id]);

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {{mark?: Mark, tap?: () => void, isCopy?: boolean}} how A copy stands apart from the piles, and never moves.
 */
export function card(scene, id, { mark, tap, isCopy } = {}) {
  const { name, spoken, figure } = scene.faces[id];
  const state = mark === "barred" ? say("cannot be played") : mark === "takeable" ? say("can be taken") : "";
  const label = [spoken, figure && say("counts {n}", { n: figure }), state].filter(Boolean).join(", ");
  const role = tap
    ? { type: "button", onClick: tap, "aria-pressed": mark === "chosen" || mark === "taken" }
    : { role: "img" };
  return h(
    tap ? "button" : "span",
    {
      key: id,
      class: classes("card", mark),
      "data-card": isCopy ? null : id,
      "aria-label": label,
      title: name,
      ...role,
    },
    faceOf(id),
    figure && h("span", { class: "figure" }, figure),
  );
}

/** @param {string | number} key */
export const back = (key) => h("span", { key, class: "card back" });

/**
 * Cards side by side, which overlap as much as their room demands.
 * @param {import("./types.js").View[]} cards
 * @param {string[]} keys
 */
export const fan = (cards, keys = []) =>
  h(
    "span",
    { class: "fan" },
    cards.map((one, at) => h("span", { key: keys[at] ?? at, class: "slot" }, one)),
  );
