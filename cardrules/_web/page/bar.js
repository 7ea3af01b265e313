// What is said to the viewer and asked of them: the prompt and the moves, requests to agree to, and trouble.

import { card } from "./cards.js";
import { button, problemList, valueOf } from "./controls.js";
import { offers } from "./offers.js";
import { canSit, wayBack } from "./people.js";
import { h } from "./preact.js";
import { classes } from "./shell.js";
import { say } from "./words.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").State} State
 * @typedef {import("./picking.js").Picker} Picker
 */

/**
 * @param {Scene} scene
 * @param {Picker} picker
 */
export function question(scene, picker) {
  if (picker.said.length) return `${picker.said.join(" ")}…`;
  const prompt = scene.ahead?.prompt || scene.prompt;
  if (prompt) return [...scene.notes, prompt].join(" ");
  if (!picker.cards.length)
    return [...scene.notes, picker.playable.length ? say("Your turn. Tap a card.") : say("Your turn.")].join(" ");
  return picker.fitting.length > 1 && picker.takeable.length
    ? say("Tap what you take, or choose below.")
    : say("Your turn.");
}

/**
 * @param {Table} table
 * @param {Picker} picker
 */
function moves(table, picker) {
  if (picker.gathers) {
    const label = say("Confirm ({n} of {wanted})", { n: picker.cards.length, wanted: picker.wanted });
    return button(label, () => table.gather(), { class: "main", disabled: picker.cards.length < picker.wanted });
  }
  const narrow = (/** @type {string[]} */ words) => () => ((picker.said = words), table.draw());
  const buttons = offers(picker.choices, picker.said).map(({ label, moves: [move, ...others], words }) => {
    const isHinted = [move, ...others].some(({ text }) => table.hinted.includes(text));
    const kind = classes("main", /^-?\d+…?$/.test(label) && "short", isHinted && "hinted");
    if (others.length) return button(label, narrow(words), { key: label, class: kind, "aria-label": words.join(" ") });
    const more = { key: move.text, class: kind, "aria-label": move.action, "data-move": move.text };
    return button(label, () => table.play(move), more);
  });
  return [...buttons, picker.said.length > 0 && button(say("Back"), narrow([]))];
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {Picker} picker
 */
function tray(table, scene, picker) {
  const cards = picker.elsewhere.map((id) =>
    card(scene, id, { mark: picker.mark(id), tap: () => table.tap(id), isCopy: true }),
  );
  return cards.length > 0 && h("div", { class: "tray" }, cards);
}

/**
 * @param {Table} table
 * @param {State} state
 */
function afterTheMatch(table, state) {
  const rematch = () => table.shell.send({ do: "propose", turn: state.turn, what: "rematch" });
  return [
    (state.seat !== null || state.is_host) && !state.proposal && button(say("Rematch"), rematch, { class: "main" }),
    state.is_host && button(say("Go through the match"), () => table.reviewAt(0)),
  ];
}

/**
 * @param {Table} table
 * @param {import("./types.js").Review} review
 */
function reviewing(table, { at, last, seed, scene }) {
  const slid = (/** @type {Event} */ event) => table.reviewAt(Number(valueOf(event)));
  const told = scene.happened.flatMap(({ sentences }) => sentences.map(({ text }) => text));
  return h(
    "div",
    { class: "bar" },
    h("p", { class: "said" }, say("Move {at} of {last} · seed {seed}", { at, last, seed })),
    h("p", { class: "asked", role: "status" }, told.slice(0, at ? 3 : 1).join(" ")),
    h(
      "div",
      { class: "moves" },
      button("◀", () => table.reviewAt(Math.max(0, at - 1)), { class: "short", "aria-label": say("Previous move") }),
      h("input", { type: "range", min: 0, max: last, value: at, onChange: slid, "aria-label": say("Move") }),
      button("▶", () => table.reviewAt(at + 1), { class: "short", "aria-label": say("Next move") }),
      button(say("Close"), () => table.endReview()),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {State} state
 */
export function bar(table, scene, state) {
  if (table.review) return reviewing(table, table.review);
  const { picker, playback, remark } = table;
  const isAsked = picker && table.canPick;
  const waiting = state.ahead.length ? `${say("Your cards are chosen.")} ${state.waiting}` : state.waiting;
  const text = remark || scene.result || (isAsked ? question(scene, picker) : playback.showing ? "" : waiting);
  return h(
    "div",
    { class: classes("bar", isAsked && "yours") },
    h("p", { class: "said" }, remark && table.reasons ? "" : playback.said),
    h(
      "p",
      { class: classes("asked", remark && "remark") },
      text,
      remark && table.reasons && h("small", null, table.reasons),
    ),
    h(
      "div",
      { class: "moves", role: "group", "aria-label": say("Your moves") },
      scene.result ? afterTheMatch(table, state) : isAsked && [moves(table, picker), tray(table, scene, picker)],
    ),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 */
export function notices(table, state) {
  const { proposal, trouble, file, seat, turn } = state;
  const { send } = table.shell;
  /**
   * @param {string} text
   * @param {import("./types.js").View[]} more
   */
  const notice = (text, ...more) => h("div", { class: "paper" }, h("p", null, text), more);
  const answer = (/** @type {boolean} */ yes) => () => send({ do: "answer", proposal: proposal?.name, yes });
  const takeBack = () => send({ do: "bot", seat, plays: false });
  const fileNews = JSON.stringify(file);
  const later = button(say("Not now"), () => ((table.putOff = fileNews), table.draw()));
  return h(
    "div",
    { class: "notices", "aria-live": "polite" },
    proposal &&
      notice(
        proposal.text,
        proposal.is_asked && [
          button(say("Agree"), answer(true), { class: "main" }),
          button(say("Refuse"), answer(false)),
        ],
        proposal.is_own && button(say("Withdraw"), answer(false)),
      ),
    trouble &&
      notice(trouble, (seat !== null || state.is_host) && button(say("Try again"), () => send({ do: "retry" }))),
    seat !== null &&
      state.chairs[seat].is_bot &&
      notice(say("A bot is playing for you."), button(say("Take your seat back"), takeBack, { class: "main" })),
    canSit(state) &&
      notice(
        say("A seat is free."),
        button(say("Take a seat"), () => table.showPeople(), { class: "main" }),
      ),
    wayBack(state) && !state.is_host && notice(say("You are watching."), wayBack(state)),
    file &&
      (file.is_changed || file.problems.length > 0) &&
      table.putOff !== fileNews &&
      notice(
        file.is_changed
          ? say("The rule file has changed. This match keeps the rules that it began with.")
          : say("The rule file has a mistake. This match keeps the rules that it began with."),
        problemList(file.problems),
        file.is_changed &&
          button(say("Deal again under the new rules"), () => send({ do: "redeal", turn }), { class: "main" }),
        later,
      ),
  );
}
