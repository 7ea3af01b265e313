// Who sits where, and the invitation.

import { button, icon, languageField, nameField, phonesAdvice, settingsFields } from "./controls.js";
import { recall, remember } from "./memory.js";
import { h } from "./preact.js";
import { say } from "./words.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./types.js").State} State
 */

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 8;
  return h(
    "svg",
    { class: "code", viewBox: `-4 -4 ${size} ${size}`, role: "img", "aria-label": say("QR code of the invitation") },
    h("path", { d: squares.join("") }),
  );
}

/**
 * @param {Table} table
 * @param {NonNullable<State["invitation"]>} invitation
 */
function invite({ shell }, { link, code, is_private }) {
  // A page on the local network is not secure, so it has no `navigator.clipboard`.
  function copy() {
    /** @type {HTMLInputElement} */ (document.getElementById("invitation")).select();
    if (document.execCommand("copy")) shell.tell(say("The link is copied."));
  }
  return h(
    "section",
    { class: "invitation" },
    h("h3", null, say("Invite people")),
    is_private
      ? phonesAdvice()
      : h("p", null, say("They scan this code, or open the link, to take a seat or to watch.")),
    qrCode(code),
    h(
      "div",
      { class: "link" },
      h("input", { id: "invitation", readOnly: true, value: link, "aria-label": say("Invitation link") }),
      button(say("Copy"), copy),
    ),
  );
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {number} seat
 */
function chair(table, state, seat) {
  const { name, side, is_bot, is_taken, is_present } = state.chairs[seat];
  const { send } = table.shell;
  const [isOpen, isOwn] = [!is_bot && !is_taken, seat === state.seat];
  const hasTeams = new Set(state.chairs.map(({ side }) => side)).size < state.chairs.length;
  const status = is_bot
    ? say("a bot")
    : isOpen
      ? say("free")
      : isOwn
        ? say("you")
        : is_present
          ? say("connected")
          : say("not connected");
  const about = { "aria-describedby": `chair-${seat}` };
  const mayHand = isOwn || state.is_host;
  return h(
    "li",
    { key: seat },
    h(
      "div",
      { id: `chair-${seat}` },
      h("b", null, name, is_bot && icon("bot")),
      h("small", null, [status, hasTeams && say("Team {n}", { n: side + 1 })].filter(Boolean).join(" · ")),
    ),
    isOpen && state.seat === null && button(say("Sit here"), () => sit(table, seat), { class: "main", ...about }),
    mayHand &&
      !is_bot &&
      (state.has_begun || isOpen) &&
      button(say("Let a bot play"), () => send({ do: "bot", seat, plays: true }), about),
    mayHand && is_bot && is_taken && button(say("Stop the bot"), () => send({ do: "bot", seat, plays: false }), about),
    state.is_host && !isOpen && !isOwn && button(say("Free the seat"), () => send({ do: "free", seat }), about),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function sit({ shell, name }, seat) {
  remember("name", name.trim());
  shell.send({ do: "sit", seat, name });
}

/** @param {State} state */
export const canSit = ({ seat, chairs }) =>
  seat === null && chairs.some(({ is_bot, is_taken }) => !is_bot && !is_taken);

/**
 * For whoever opens the invitation again, having sat down from this browser before.
 * @param {State} state
 */
export function wayBack({ seat, table }) {
  const key = seat === null && recall(`seat.${table}`);
  return key && h("a", { class: "button main", href: `#${key}` }, say("Go back to your seat"));
}

/**
 * @param {Table} table
 * @param {State} state
 */
export function people(table, state) {
  /** @param {Event} event */
  function sitFirst(event) {
    event.preventDefault();
    sit(
      table,
      state.chairs.findIndex(({ is_bot, is_taken }) => !is_bot && !is_taken),
    );
  }
  return h(
    "div",
    { class: "people" },
    h(
      "section",
      null,
      wayBack(state),
      canSit(state) &&
        h(
          "form",
          { onSubmit: sitFirst },
          nameField(table.name, (name) => (table.name = name)),
        ),
      h(
        "ul",
        { class: "chairs" },
        state.chairs.map((_, seat) => chair(table, state, seat)),
      ),
      state.spectators > 0 && h("p", null, h("small", null, say("Watching: {n}", { n: state.spectators }))),
      state.is_host && settingsFields(state, (settings) => table.shell.send({ do: "settle", ...settings })),
    ),
    state.invitation && invite(table, state.invitation),
  );
}

/**
 * Before the first deal is shown.
 * @param {Table} table
 * @param {State} state
 */
export function gathering(table, state) {
  const host = state.is_host && recall("host", "sessionStorage");
  return h(
    "main",
    { class: "lobby gathering" },
    h("header", null, h("h1", null, state.game), languageField(table.shell)),
    h(
      "div",
      { class: "paper" },
      h("p", { role: "status" }, say("The cards are dealt when every seat is taken.")),
      people(table, state),
      h(
        "div",
        { class: "buttons" },
        button(say("Read the rules"), () => table.shell.send({ do: "book" })),
        host && h("a", { class: "button", href: `#${host}` }, say("Lobby")),
      ),
    ),
  );
}
