// Buttons and fields that several screens share.

import { h } from "./preact.js";
import { chooseLanguage, language, languages, say } from "./words.js";

/** @typedef {import("./types.js").View} View */

/**
 * @param {View} label
 * @param {() => unknown} onClick
 * @param {Record<string, unknown>} more
 */
export const button = (label, onClick, more = {}) => h("button", { type: "button", onClick, ...more }, label);

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/**
 * @param {string} label
 * @param {View} control
 * @param {string} about
 */
export const field = (label, control, about = "") =>
  h("label", { class: "field" }, h("span", null, label), control, about && h("small", null, about));

/**
 * @param {string[][]} choices Each is a value and its label.
 * @param {string} value
 * @param {(value: string) => void} chosen
 */
export const select = (choices, value, chosen) =>
  h(
    "select",
    { value, onChange: (/** @type {Event} */ event) => chosen(valueOf(event)) },
    choices.map(([value, label]) => h("option", { value }, label)),
  );

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} chosen
 */
export const tick = (checked, chosen) => h("input", { type: "checkbox", checked, onChange: () => chosen(!checked) });

/**
 * @param {string} value
 * @param {(name: string) => void} typed
 */
export const nameField = (value, typed) =>
  field(
    say("Your name"),
    h("input", {
      type: "text",
      value,
      maxLength: 20,
      autocomplete: "nickname",
      onInput: (/** @type {Event} */ event) => typed(valueOf(event)),
    }),
  );

/** @param {import("./shell.js").Shell} shell */
export function languageField(shell) {
  const choices = Object.entries(languages).map(([code, { name }]) => [code, name]);
  return field(
    say("Language"),
    select(choices, language, (code) => {
      chooseLanguage(code);
      shell.close();
      shell.reconnect();
    }),
  );
}

/**
 * @param {{hints: boolean, pace: string}} settings
 * @param {(settings: {hints: boolean, pace: string}) => void} chosen
 */
export function settingsFields({ hints, pace }, chosen) {
  const paces = [
    ["relaxed", say("Relaxed")],
    ["brisk", say("Brisk")],
    ["instant", say("No pauses")],
  ];
  return [
    field(
      say("Allow hints"),
      tick(hints, (hints) => chosen({ hints, pace })),
    ),
    field(
      say("Pace"),
      select(paces, pace, (pace) => chosen({ hints, pace })),
    ),
  ];
}

export const phonesAdvice = () =>
  h(
    "p",
    { class: "advice" },
    say("Only this computer can connect. To let phones on your network in, start the server again with:"),
    " ",
    h("code", null, "cardrules serve --host 0.0.0.0"),
  );

/** @param {string[]} problems */
export const problemList = (problems) => problems.map((text) => h("pre", { class: "problem", lang: "en" }, text));

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  book: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
  bot: "M5 9h14v10H5zM12 9V4M9 13v2M15 13v2",
  away: "M4 4l16 16M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
};

/**
 * @param {keyof ICONS} name
 * @param {string} label Only for one that stands alone.
 */
export const icon = (name, label = "") =>
  h(
    "svg",
    {
      class: "icon",
      viewBox: "0 0 24 24",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    h("path", { d: ICONS[name] }),
  );
