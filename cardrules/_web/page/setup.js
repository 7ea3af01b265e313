// The form for a new table. Its options come from the rule file.

import { button, field, nameField, problemList, select, settingsFields, tick, valueOf } from "./controls.js";
import { recall, remember } from "./memory.js";
import { h } from "./preact.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Contents} Contents */

/** @param {import("./types.js").Field} option */
const isPlayers = ({ name }) => name === "players";

export class Setup {
  /**
   * @param {import("./lobby.js").Lobby} lobby
   * @param {string} game
   */
  constructor(lobby, game) {
    this.lobby = lobby;
    this.shell = lobby.shell;
    this.game = game;
    /** @type {import("./types.js").Form | null} */
    this.form = null;
    /** @type {Record<string, string>} */
    this.options = {};
    /** @type {string[]} */
    this.seats = [];
    this.name = recall("name");
    this.settings = { hints: true, pace: "brisk" };
  }

  /** @param {Contents} contents */
  refresh({ games }) {
    if (games.find(({ key }) => key === this.game)?.emblem) this.ask("form");
  }

  /** @param {string} what */
  ask(what) {
    this.shell.send({ do: what, game: this.game, options: this.options });
  }

  /** @param {import("./types.js").Form} form */
  fill(form) {
    if (form.game !== this.game) return;
    this.form = form;
    this.seats = form.seats.map((_, seat) => this.seats[seat] ?? (seat ? "guest" : "me"));
    const names = form.options.map(({ name }) => name);
    this.options = Object.fromEntries(Object.entries(this.options).filter(([name]) => names.includes(name)));
  }

  /** @param {import("./types.js").Field} option */
  option({ name, label, about, is_flag, choices, least, most, value: usual }) {
    const value = Object.hasOwn(this.options, name) ? this.options[name] : usual;
    /** @param {string | boolean} chosen */
    const choose = (chosen) => {
      this.options = { ...this.options, [name]: String(chosen) };
      this.ask("form");
      this.shell.draw();
    };
    const onInput = (/** @type {Event} */ event) => choose(valueOf(event));
    const number = h("input", { type: "number", min: least, max: most, required: true, value, onInput });
    const control = is_flag ? tick(value === "true", choose) : choices.length ? select(choices, value, choose) : number;
    return field(label, control, about);
  }

  /** @param {import("./types.js").Form} form */
  seatFields({ seats }) {
    const choices = [
      ["me", say("Me")],
      ["guest", say("A guest")],
      ["easy", say("An easy bot")],
      ["normal", say("A normal bot")],
      ["search", say("A hard bot")],
      ["random", say("A random bot")],
    ];
    const hasTeams = new Set(seats.map(({ side }) => side)).size < seats.length;
    return seats.map(({ name, side }, seat) => {
      /** @param {string} who */
      const choose = (who) => {
        this.seats = this.seats.map((other, at) =>
          at === seat ? who : other === "me" && who === "me" ? "guest" : other,
        );
        this.shell.draw();
      };
      return field(
        hasTeams ? `${name} · ${say("Team {n}", { n: side + 1 })}` : name,
        select(choices, this.seats[seat], choose),
      );
    });
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    remember("name", this.name.trim());
    const { game, options, seats, name } = this;
    this.lobby.open({ game, options, seats, name, ...this.settings });
  }

  /** @param {Contents} contents */
  view({ games }) {
    const game = games.find(({ key }) => key === this.game);
    const form = game?.emblem && this.form;
    return h(
      "main",
      { class: "lobby narrow" },
      h(
        "header",
        null,
        h("h1", { tabindex: -1 }, game?.name),
        button(say("All games"), () => history.back(), { class: "quiet" }),
      ),
      h(
        "form",
        { class: "paper", onSubmit: (/** @type {Event} */ event) => this.submit(event) },
        h("p", null, game?.emblem ? game.about : say("This file cannot be played.")),
        problemList(game?.problems ?? []),
        form && [
          h("h2", null, say("Who plays")),
          form.options.filter(isPlayers).map((option) => this.option(option)),
          this.seatFields(form),
          this.seats.includes("me") && nameField(this.name, (name) => (this.name = name)),
          settingsFields(this.settings, (settings) => ((this.settings = settings), this.shell.draw())),
          !form.options.every(isPlayers) && h("h2", null, say("Options")),
          form.options.filter((option) => !isPlayers(option)).map((option) => this.option(option)),
          h(
            "footer",
            { class: "buttons" },
            h("p", { class: "wrong", role: "alert" }, form.problem),
            button(say("Read the rules"), () => this.ask("read")),
            h("button", { class: "main", disabled: Boolean(form.problem) }, say("Open the table")),
          ),
        ],
      ),
    );
  }
}
