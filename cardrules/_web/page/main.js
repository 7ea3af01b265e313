// Starts the page. What follows `#` in its address is a secret, which decides what the server lets it see.

import { showBook } from "./book.js";
import { button } from "./controls.js";
import { Line } from "./line.js";
import { Lobby } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { h } from "./preact.js";
import { Shell } from "./shell.js";
import { Table } from "./table.js";
import { language, loadWords, say } from "./words.js";

await loadWords();

const key = () => location.hash.slice(1, 200);
const line = new Line(() => ({ key: key(), host: recall("host", "sessionStorage"), language }), hear, changed);
const shell = new Shell((request) => line.send(request));
/** @type {Lobby | Table | null} */
let place = null;

/**
 * @param {string} text
 * @param {boolean} mayRetry
 */
function showOnly(text, mayRetry = false) {
  const host = recall("host", "sessionStorage");
  place?.leave();
  place = null;
  shell.screen = () =>
    h(
      "main",
      { class: "paper alone" },
      h("h1", null, "cardrules"),
      h("p", { role: "status" }, text),
      mayRetry && button(say("Try again"), enter),
      mayRetry && host && host !== key() && h("a", { class: "button", href: `#${host}` }, say("Lobby")),
    );
  shell.close();
}

/** @param {boolean} isUp */
function changed(isUp) {
  if (shell.isUp === isUp) return;
  shell.isUp = isUp;
  shell.draw();
}

/** @param {import("./types.js").Message} message */
function hear(message) {
  if (message.is === "lobby" && !(place instanceof Lobby)) {
    // Kept for this tab alone, so that a table's address can be shown to anyone without making them the host.
    remember("host", key(), "sessionStorage");
    place = new Lobby(shell, message);
  } else if (message.is === "table" && !(place instanceof Table)) place = new Table(shell);
  if (message.is === "go") {
    if (place instanceof Table) location.replace(`#${message.key}`);
    else location.hash = message.key;
  } else if (message.is === "book") showBook(shell, message.html);
  else if (message.is === "refusal" && message.final) {
    const seat = `seat.${key().split(".")[0]}`;
    if (recall(seat) === key()) remember(seat, "");
    showOnly(message.text, true);
  } else {
    place?.hear(message);
    if (message.is === "refusal") shell.tell(message.text);
  }
}

function enter() {
  line.hangUp();
  shell.isUp = true;
  shell.notice = "";
  if (!key()) return showOnly(say("To join a table, open the link that your host gave you, or scan their QR code."));
  showOnly(say("Connecting…"));
  line.connect();
}

shell.reconnect = enter;
shell.checkLine = () => line.check();
addEventListener("hashchange", enter);
enter();
