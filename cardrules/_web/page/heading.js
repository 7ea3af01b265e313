// The top of the table, and its menu.

import { button, icon, languageField } from "./controls.js";
import { recall } from "./memory.js";
import { showScores, story } from "./panels.js";
import { h } from "./preact.js";
import { say } from "./words.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./types.js").State} State
 */

/**
 * @param {Table} table
 * @param {State} state
 */
function showMenu(table, state) {
  const { shell } = table;
  const host = state.is_host && recall("host", "sessionStorage");
  const showStory = () =>
    shell.open({ name: "story", title: say("What happened"), body: () => story(table.playback.log) });
  shell.open({
    name: "menu",
    title: state.game,
    body: () => [
      button(say("Rules"), () => shell.send({ do: "book" })),
      button(say("Scores"), () => showScores(table)),
      button(say("What happened"), showStory),
      button(state.is_host ? say("Seats and invitation") : say("Seats"), () => table.showPeople()),
      host && h("a", { class: "button", href: `#${host}` }, say("Lobby")),
      languageField(shell),
    ],
  });
}

/**
 * @param {Table} table
 * @param {import("./types.js").Scene} scene
 * @param {State} state
 */
export function heading(table, scene, state) {
  const { send } = table.shell;
  const { turn, seat } = state;
  /**
   * @param {Parameters<typeof icon>[0]} name
   * @param {string} label
   * @param {() => unknown} act
   * @param {boolean} isOn
   */
  const tool = (name, label, act, isOn = true) =>
    button([icon(name), h("span", null, label)], act, { class: `tool ${name}`, "aria-label": label, disabled: !isOn });
  const undo = () => send({ do: "propose", turn, what: "undo" });
  return h(
    "header",
    null,
    h("div", null, h("h1", null, scene.game), h("p", null, scene.heading)),
    seat !== null &&
      state.hints &&
      tool("hint", say("Hint"), () => send({ do: "hint", turn }), table.canPick && !scene.ahead),
    seat !== null && tool("undo", say("Undo"), undo, state.can_undo && !state.proposal),
    tool("book", say("Rules"), () => send({ do: "book" })),
    tool("menu", say("Menu"), () => showMenu(table, state)),
  );
}
