// The scoring as it stands, score sheets, what happened, and piles laid open.

import { card } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./preact.js";
import { classes } from "./shell.js";
import { widthForHand } from "./window.js";
import { figure, say } from "./words.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").Rows} Rows
 * @typedef {import("./table.js").Table} Table
 */

// About the width of a letter in the strip, in pixels.
const LETTER = 5.7;
// Of the names over a table's columns.
const MOST_LETTERS = 23;

/** @param {Scene} scene */
const ownSideFirst = ({ sides, seats, viewer }) =>
  [...sides.keys()].sort(
    (one, other) => Number(other === seats[viewer ?? 0].side) - Number(one === seats[viewer ?? 0].side),
  );

/** @param {string} name */
const column = (name) => h("th", { scope: "col" }, h("span", null, name));

/** @param {string[]} names */
const isCrowded = (names) =>
  names.reduce((sum, name) => sum + 1 + Math.max(...name.split(/[ -]/).map((word) => word.length)), 0) > MOST_LETTERS;

/** @param {Rows} rows */
export function sheetTable([heads, ...rows]) {
  const row = (/** @type {string[]} */ [label, ...cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", null, cell)),
    );
  return h(
    "table",
    { class: classes("sheet", isCrowded(heads.slice(1)) && "crowded") },
    h("caption", { class: "unseen" }, heads[0]),
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td", null),
        heads.slice(1).map((head) => column(head)),
      ),
    ),
    h("tbody", null, rows.map(row)),
  );
}

/** @param {Scene} scene */
export function scoringTable(scene) {
  const order = ownSideFirst(scene);
  /**
   * @param {import("./types.js").View} label
   * @param {(side: number) => string} cell
   * @param {string} kind
   */
  const row = (label, cell, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      order.map((side) => h("td", null, cell(side))),
    );
  const heads = order.map((side) => column(scene.sides[side].name));
  return h(
    "table",
    { class: classes("scoring", isCrowded(scene.sides.map(({ name }) => name)) && "crowded") },
    scene.scoring.some(({ note }) => note) &&
      h("caption", null, h("small", null, say("Under an item is what you still need for it."))),
    h("thead", null, h("tr", null, h("td", null), heads)),
    h(
      "tbody",
      null,
      row(say("Total"), (side) => figure(scene.sides[side].score), "total"),
      scene.scoring.map(({ label, note, figures, is_scored }) =>
        row([label, note && h("small", null, note)], (side) => figures[side], classes(is_scored && "scored")),
      ),
    ),
  );
}

/**
 * On a phone: as many items as fit two lines, and a tap for the rest.
 * @param {Table} table
 * @param {Scene} scene
 */
export function scoringStrip(table, scene) {
  const order = ownSideFirst(scene);
  const chips = [];
  let [room, lines] = [widthForHand() - 16, 1];
  for (const { label, note, figures, is_scored } of scene.scoring.filter((item) => item.is_scored || !item.is_lost)) {
    const own = order.slice(0, order.length > 2 ? 1 : 2).map((side) => figures[side]);
    const text = note && !is_scored && scene.has_classes ? note : own.join(" : ");
    const width = LETTER * (label.length + text.length) + 18;
    if (width > room && lines === 1 && width < widthForHand() - 70) [room, lines] = [widthForHand() - 70, 2];
    if (width > room) continue;
    room -= width;
    chips.push(
      h("span", { class: classes(is_scored && "scored") }, label, " ", h(text === note ? "i" : "b", null, text)),
    );
  }
  const more = scene.scoring.length - chips.length;
  const inside = [
    h("span", { class: "unseen" }, say("Scores")),
    chips,
    more > 0 && h("span", null, say("{n} more…", { n: more })),
  ];
  return button(inside, () => showScores(table), { class: "strip" });
}

/** @param {import("./types.js").Sentence[]} log */
export const story = (log) =>
  h(
    "ol",
    { class: "story", reversed: true, tabindex: 0, "aria-label": say("What happened") },
    [...log].reverse().map(({ text, fanfare }) => h("li", { class: classes(fanfare && "fanfare") }, text)),
  );

/** @param {Table} table */
export function showScores(table) {
  table.shell.send({ do: "sheets" });
  table.shell.open({
    name: "scores",
    title: say("Scores"),
    body: () => [
      table.shown && scoringTable(table.shown),
      table.sheets.length > 0 && mistakesButton(table),
      [...table.sheets].reverse().map((rows) => [h("h3", null, rows[0][0]), sheetTable(rows)]),
    ],
  });
}

/** @param {Table} table */
function mistakesButton(table) {
  const body = () => (table.mistakes.length ? table.mistakes : [say("Thinking…")]).map((line) => h("p", null, line));
  function show() {
    table.mistakes = [];
    table.shell.send({ do: "mistakes" });
    table.shell.open({ name: "mistakes", title: say("Your costliest moves"), body });
  }
  return table.state?.hints && table.state.seat !== null && button(say("Review"), show);
}

/**
 * The round's last move stands above it, since its cards are about to be shuffled.
 * @param {Table} table
 * @param {Rows} rows
 * @param {import("./types.js").Happening | null} move
 * @param {string} result
 * @param {() => void} [closed]
 */
export function showSheet(table, rows, move, result, closed) {
  const { shell } = table;
  const body = () => [
    move && h("p", null, move.sentences.map(({ text }) => text).join(" ")),
    sheetTable(rows),
    rows.slice(1).some((row) => row[1].startsWith("(")) && h("small", null, say("In brackets is what was compared.")),
    result && h("p", { class: "result" }, result),
    h(
      "div",
      { class: "buttons" },
      button(say("Continue"), () => shell.close(), { class: "main", autofocus: true }),
      mistakesButton(table),
    ),
  ];
  shell.open({ name: "sheet", title: rows[0][0], body, closed });
}

/**
 * @param {Scene} scene
 * @param {string[]} ids
 * @param {(at: number) => string} caption
 */
const laidOut = (scene, ids, caption = () => "") =>
  h(
    "div",
    { class: "laid-out" },
    ids.map((id, at) => h("span", null, card(scene, id, { isCopy: true }), h("small", null, caption(at)))),
  );

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {import("./types.js").Pile} pile
 */
export function showPile({ shell }, scene, pile) {
  const groups = pile.groups.length ? pile.groups : [{ label: "", cards: pile.cards }];
  const owners = pile.seats.map((seat) => scene.seats[seat].name).join(", ");
  shell.open({
    name: "pile",
    title: [pile.label, owners, pile.size].filter(Boolean).join(" · "),
    body: () =>
      groups.map(({ label, cards }) => [label && h("h3", null, `${label} (${cards.length})`), laidOut(scene, cards)]),
  });
}

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function showTrick({ shell }, scene) {
  const { cards, seats, takers } = /** @type {import("./types.js").Trick} */ (scene.last_trick);
  const name = (/** @type {number | null} */ seat) => (seat === null ? "" : scene.seats[seat].name);
  shell.open({
    name: "pile",
    title: say("Last trick"),
    body: () => [
      laidOut(scene, cards, (at) => name(seats[at])),
      takers.length > 0 && h("p", null, say("Taken by: {players}", { players: takers.map(name).join(", ") })),
    ],
  });
}
