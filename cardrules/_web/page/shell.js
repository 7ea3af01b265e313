// What is around every screen: drawing, the dialog, passing notices, and speech for screen readers.

import { h, render } from "./preact.js";
import { say } from "./words.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {{name: string, title: string, body: () => View, closed?: () => void}} Dialog
 */

const NOTICE_STAYS = 6000;

export class Shell {
  /** @param {(request: object) => boolean} send */
  constructor(send) {
    this.send = send;
    /** @type {() => View} */
    this.screen = () => null;
    /** @type {Dialog | null} */
    this.dialog = null;
    this.notice = "";
    this.noticeTimer = 0;
    this.isUp = true;
    this.reconnect = () => {};
    this.checkLine = () => {};
    addEventListener("resize", () => this.draw());
  }

  draw() {
    const notice = this.isUp ? this.notice : say("The connection is lost. Trying again…");
    const toast = h("div", { role: "alert", key: "notice" }, notice && h("p", { class: "notice" }, notice));
    const view = [h("div", { class: "screen" }, this.screen()), this.dialog ? this.drawDialog(toast) : toast];
    render(view, /** @type {HTMLElement} */ (document.getElementById("page")));
    const dialog = document.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  /** @param {View} toast */
  drawDialog(toast) {
    const { name, title, body } = /** @type {Dialog} */ (this.dialog);
    /** @param {Event} event */
    const outside = (event) => event.target === event.currentTarget && this.close();
    /** @param {Event} event */
    const escaped = (event) => (event.preventDefault(), this.close());
    return h(
      "dialog",
      { key: name, class: `${name}-dialog`, "aria-labelledby": "dialog-title", onCancel: escaped, onClick: outside },
      h(
        "header",
        null,
        h("h2", { id: "dialog-title" }, title),
        h("button", { class: "round", "aria-label": say("Close"), onClick: () => this.close() }, "✕"),
      ),
      h("div", { class: "body", tabindex: -1 }, body()),
      toast,
    );
  }

  /** @param {Dialog} dialog */
  open(dialog) {
    const before = this.dialog;
    document.querySelector("dialog")?.close();
    this.dialog = dialog;
    before?.closed?.();
    this.draw();
  }

  close() {
    const before = this.dialog;
    // Closing it properly gives the focus back to whatever opened it.
    document.querySelector("dialog")?.close();
    this.dialog = null;
    this.draw();
    before?.closed?.();
  }

  /** @param {string} text */
  tell(text) {
    this.notice = text;
    clearTimeout(this.noticeTimer);
    if (text) this.noticeTimer = setTimeout(() => this.tell(""), NOTICE_STAYS);
    this.draw();
  }
}

/** @param {string} text */
export function speak(text) {
  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  if (text) spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (spoken.children.length > 8) spoken.firstChild?.remove();
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
