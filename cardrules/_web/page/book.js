// The rule book, in a dialog. The server has made every text of the rule file inert, and the page's policy runs no script.

import { h } from "./preact.js";
import { say } from "./words.js";

/**
 * @param {import("./shell.js").Shell} shell
 * @param {string} html
 */
export function showBook(shell, html) {
  /** @param {HTMLElement | null} holder */
  function fill(holder) {
    if (!holder || holder.shadowRoot) return;
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "book.css" });
    const { children } = new DOMParser().parseFromString(html, "text/html").body;
    holder.attachShadow({ mode: "open" }).append(style, ...children);
  }
  shell.open({ name: "book", title: say("Rules"), body: () => h("div", { ref: fill, tabindex: 0 }) });
}
