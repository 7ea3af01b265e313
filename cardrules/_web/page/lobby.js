// The host's lobby: the tables to go back to, and the games.

import { installFaces, picture } from "./cards.js";
import { button, languageField, phonesAdvice, problemList } from "./controls.js";
import { recall } from "./memory.js";
import { h } from "./preact.js";
import { Setup } from "./setup.js";
import { classes } from "./shell.js";
import { language, say } from "./words.js";

/**
 * @typedef {import("./types.js").Game} Game
 * @typedef {import("./types.js").Kept} Kept
 */

const FEW_TABLES = 3;

export class Lobby {
  /**
   * @param {import("./shell.js").Shell} shell
   * @param {import("./types.js").Contents} contents
   */
  constructor(shell, contents) {
    this.shell = shell;
    this.contents = contents;
    /** @type {Setup | null} */
    this.setup = null;
    this.isOpening = false;
    this.showsAll = false;
    document.title = "cardrules";
    window.onpopstate = () => this.setup && this.setUp(null);
    shell.screen = () => this.setup?.view(this.contents) ?? this.view();
  }

  leave() {
    window.onpopstate = null;
  }

  /** @param {import("./types.js").Message} message */
  hear(message) {
    if (message.is === "lobby") {
      this.contents = message;
      installFaces(message.games.flatMap((game) => game.emblem ?? []));
      this.setup?.refresh(message);
    }
    if (message.is === "form") this.setup?.fill(message);
    if (message.is === "refusal" || message.is === "lobby") this.isOpening = false;
    this.shell.draw();
  }

  /** @param {object} wishes */
  open(wishes) {
    if (this.isOpening) return;
    const usual = { options: {}, seats: [], name: recall("name"), hints: true, pace: "brisk" };
    this.isOpening = this.shell.send({ do: "open", ...usual, ...wishes });
    this.shell.draw();
  }

  /** @param {Game | null} game */
  setUp(game) {
    // The browser's Back button then leads to the list.
    if (game) history.pushState(null, "");
    this.setup = game && new Setup(this, game.key);
    this.setup?.refresh(this.contents);
    this.shell.draw();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }

  view() {
    const { games, tables, is_private } = this.contents;
    const shown = this.showsAll ? tables : tables.slice(0, FEW_TABLES);
    const showAll = () => ((this.showsAll = true), this.shell.draw());
    return h(
      "main",
      { class: "lobby", "aria-busy": this.isOpening },
      h("header", null, h("h1", { tabindex: -1 }, "cardrules"), languageField(this.shell)),
      is_private && phonesAdvice(),
      tables.length > 0 && [
        h("h2", null, say("Your tables")),
        h(
          "ul",
          { class: "tables" },
          shown.map((table) => this.row(table)),
        ),
        shown.length < tables.length && button(say("Show all"), showAll, { class: "quiet" }),
      ],
      h("h2", null, say("Choose a game")),
      h(
        "ul",
        { class: "games" },
        games.map((game) => this.tile(game)),
      ),
    );
  }

  /** @param {Game} game */
  tile(game) {
    const isNamed = this.contents.named.includes(game.key);
    const about = { "aria-describedby": `game-${game.key}` };
    return h(
      "li",
      { key: game.key, class: classes("paper", isNamed && "named", game.problems.length > 0 && "wide") },
      game.emblem && picture(Object.values(game.emblem.ids)[0]),
      h(
        "div",
        null,
        h("h3", { id: `game-${game.key}` }, game.name),
        h("p", null, game.emblem ? game.about : say("This file cannot be played.")),
        h("small", null, [game.players, game.emblem && game.file].filter(Boolean).join(" · ")),
      ),
      problemList(game.problems),
      game.emblem &&
        h(
          "div",
          { class: "buttons" },
          button(say("Play the bots"), () => this.open({ game: game.key }), { class: "main", ...about }),
          button(say("Set up a table"), () => this.setUp(game), about),
        ),
    );
  }

  /** @param {Kept} table */
  row(table) {
    const when = new Date(table.when * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const about = { "aria-describedby": `table-${table.table}` };
    return h(
      "li",
      { key: table.table, class: "paper" },
      h(
        "div",
        { id: `table-${table.table}` },
        h("b", null, table.problem ?? table.game),
        h("small", null, [table.people, when, table.is_over && say("Finished")].filter(Boolean).join(" · ")),
      ),
      table.key &&
        h("a", { class: "button", href: `#${table.key}`, ...about }, table.is_over ? say("Open") : say("Resume")),
      button("✕", () => this.askToRemove(table), { class: "round", "aria-label": say("Remove"), ...about }),
    );
  }

  /** @param {Kept} table */
  askToRemove({ table }) {
    const remove = () => (this.shell.send({ do: "forget", table }), this.shell.close());
    this.shell.open({
      name: "question",
      title: say("Remove this table?"),
      body: () => [
        h("p", null, say("Its links will stop working. Its saved matches stay on this computer.")),
        h("div", { class: "buttons" }, button(say("Remove"), remove, { class: "main" })),
      ],
    });
  }
}
