// One table, as this page has it: what the server last sent, what is drawn, and what the viewer has picked.

import { bar, notices, question } from "./bar.js";
import { felt, ownPlace } from "./felt.js";
import { heading } from "./heading.js";
import { recall, remember } from "./memory.js";
import { scoringStrip, scoringTable, showPile, showTrick, story } from "./panels.js";
import { gathering, people } from "./people.js";
import { Picker } from "./picking.js";
import { Playback } from "./playback.js";
import { h } from "./preact.js";
import { speak } from "./shell.js";
import { fitToWindow } from "./window.js";
import { say } from "./words.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").State} State
 */

const REVIEW_GAP = 60;

export class Table {
  /** @param {import("./shell.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.playback = new Playback(this);
    /** What the server has sent runs ahead of what is drawn. */
    this.sent = { state: /** @type {State} */ ({}), scene: /** @type {Scene} */ ({}) };
    /** @type {State | null} */
    this.state = null;
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Picker | null} */
    this.picker = null;
    /** The turn that a move is on its way for. */
    this.answered = "";
    this.remark = "";
    this.reasons = "";
    /** @type {string[]} */
    this.mistakes = [];
    /** @type {string[]} */
    this.hinted = [];
    /** @type {import("./types.js").Rows[]} */
    this.sheets = [];
    /** @type {import("./types.js").Review | null} */
    this.review = null;
    this.name = recall("name");
    this.putOff = "";
    this.lastReviewed = 0;
    this.usesKeys = false;
    this.isLeft = false;
    shell.screen = () => this.view();
  }

  leave() {
    this.isLeft = true;
    this.playback.stop();
  }

  draw() {
    if (!this.isLeft) this.shell.draw();
  }

  get shown() {
    return this.review?.scene ?? this.scene;
  }

  get canPick() {
    const { picker, state, playback } = this;
    if (!picker || !state || this.review || this.answered === state.turn || state.ahead.length) return false;
    return picker.gathers || !playback.showing;
  }

  /** @param {import("./types.js").Message} message */
  hear(message) {
    if (message.is === "table") {
      const { faces, fresh = false } = message;
      this.sent = { state: { ...this.sent.state, ...message.state }, scene: { ...this.sent.scene, ...message.scene } };
      // A move that was sent as the line fell may never have arrived.
      if (fresh) [this.answered, this.review] = ["", faces ? null : this.review];
      return this.playback.add({ state: this.sent.state, scene: message.scene ? this.sent.scene : null, fresh, faces });
    }
    if (message.is === "refusal") this.answered = "";
    if (message.is === "sheets") this.sheets = message.sheets;
    if (message.is === "review") this.review = message;
    if (message.is === "why" && message.text) this.point(`${message.text}.`);
    if (message.is === "hint" && this.picker?.turn === message.turn) {
      this.picker.pointAt((this.hinted = message.moves));
      const [hint, ...reasons] = message.lines;
      this.point(hint, reasons.join(" "));
    }
    if (message.is === "mistakes") this.mistakes = message.lines;
    this.draw();
  }

  /** @param {string} remark */
  point(remark, reasons = "") {
    [this.remark, this.reasons] = [remark, reasons];
    speak(`${remark} ${reasons}`.trim());
  }

  /**
   * Playback has come to this state, and to this scene unless only the state is new.
   * @param {State} state
   * @param {Scene | null} scene
   */
  settle(state, scene) {
    const [wasAsked, isNewTurn] = [this.picker?.turn, state.turn !== this.state?.turn];
    if (this.state?.ahead.length && !state.ahead.length) this.answered = "";
    if (this.state && state.news.text && state.news.number !== this.state.news.number) this.shell.tell(state.news.text);
    [this.state, this.scene] = [state, scene ?? this.scene];
    const isPlaying = state.seat !== null && !state.chairs[state.seat].is_bot;
    if (!isPlaying || !(this.scene?.moves.length || this.scene?.ahead)) this.picker = null;
    else if (scene || !this.picker) this.picker = new Picker(this.scene, state.turn, this.picker);
    if (isNewTurn || (scene && !this.picker?.gathers)) [this.remark, this.hinted] = ["", []];
    if (this.isLeft) return;
    if (state.seat !== null) remember(`seat.${state.table}`, location.hash.slice(1));
    document.title = this.picker ? `▶ ${state.game}` : state.game;
    this.draw();
    if (scene?.result) speak(scene.result);
    if (this.scene && this.picker && wasAsked !== state.turn) {
      speak(question(this.scene, this.picker));
      this.offerFocus();
    }
  }

  /** The card that was played is gone, and the keyboard's place with it. */
  offerFocus() {
    if (!this.usesKeys || this.shell.dialog || document.activeElement?.closest("header, .notices")) return;
    const first = [".table .card.chosen", ".table .card.playable", ".moves button"].map((all) =>
      document.querySelector(all),
    );
    /** @type {HTMLElement | undefined} */ (first.find(Boolean))?.focus();
  }

  /** @param {string} id */
  tap(id) {
    const { picker, state } = this;
    if (!state) return;
    this.remark = "";
    if (!picker || !this.canPick) this.point(this.playback.showing ? "" : say("It is not your turn."));
    else if (picker.mark(id) === "barred" || !picker.mark(id)) {
      if (!picker.isAhead) this.shell.send({ do: "why", turn: state.turn, card: id });
    } else {
      const move = picker.tap(id);
      if (move) return this.play(move);
      if (!picker.gathers) speak(picker.choices.map(({ action }) => action).join(". "));
    }
    this.draw();
  }

  /** @param {import("./types.js").Choice} move */
  play(move) {
    this.answer({ do: "move", index: this.picker?.moves.indexOf(move) });
  }

  gather() {
    this.answer({ do: "gather", cards: this.picker?.cards });
  }

  /** @param {object} request */
  answer(request) {
    const turn = this.picker?.turn ?? "";
    if (this.canPick && this.shell.send({ ...request, turn })) [this.answered, this.remark] = [turn, ""];
    this.shell.checkLine();
    this.draw();
  }

  /** @param {number} at */
  reviewAt(at) {
    // A key that is held down repeats faster than the server allows.
    if (performance.now() < this.lastReviewed + REVIEW_GAP) return;
    this.lastReviewed = performance.now();
    this.shell.send({ do: "review", at });
  }

  endReview() {
    this.review = null;
    this.draw();
  }

  showPeople() {
    this.shell.open({ name: "people", title: say("Seats"), body: () => this.state && people(this, this.state) });
  }

  /**
   * @param {string} id
   * @returns {import("./cards.js").Mark | undefined}
   */
  mark(id) {
    const { showing } = this.playback;
    if (this.review) return undefined;
    if (this.state?.ahead.includes(id)) return "chosen";
    if (showing?.takes.length && showing.cards.includes(id)) return "played";
    if (showing?.takes.includes(id)) return "taken";
    return this.canPick ? this.picker?.mark(id) : undefined;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.usesKeys = true;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && this.review && !(event.target instanceof HTMLInputElement))
      return this.reviewAt(Math.max(0, this.review.at + step));
    const row = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".table button.card, .moves button")]);
    const at = row.indexOf(/** @type {HTMLElement} */ (event.target));
    if (step && at >= 0) row.at((at + step) % row.length)?.focus();
  }

  view() {
    const { state, shown: scene, playback } = this;
    if (!state) return null;
    if (!scene) return gathering(this, state);
    const own = scene.piles.filter(({ role, seats }) => role === "hand" && seats.includes(scene.viewer ?? -1));
    const isLive = (/** @type {string} */ id) =>
      own.some(({ cards }) => cards.includes(id)) || (this.canPick && this.picker?.mark(id));
    /** @type {import("./felt.js").Drawing} */
    const drawing = {
      scene,
      chairs: this.review ? [] : state.chairs,
      calls: this.review ? {} : playback.calls,
      mark: (id) => this.mark(id),
      tap: (id) => (isLive(id) ? () => this.tap(id) : undefined),
      inspect: (pile) => showPile(this, scene, pile),
      showTrick: () => showTrick(this, scene),
    };
    const banner = this.review ? "" : playback.banner || scene.result;
    /** @param {PointerEvent} event */
    const onPointerDown = ({ target }) => {
      this.usesKeys = false;
      if (!(/** @type {HTMLElement} */ (target).closest("button, a"))) playback.hurry();
    };
    return h(
      "main",
      {
        class: "table",
        // A new function each time, so that it is called after every drawing.
        ref: (/** @type {HTMLElement | null} */ table) => fitToWindow(table),
        onPointerDown,
        onKeyDown: (/** @type {KeyboardEvent} */ event) => this.onKey(event),
      },
      heading(this, scene, state),
      notices(this, state),
      felt(drawing),
      banner && h("p", { class: "banner", "aria-hidden": true }, banner),
      ownPlace(drawing),
      bar(this, scene, state),
      scoringStrip(this, scene),
      h(
        "aside",
        null,
        h("section", { tabindex: 0 }, h("h2", null, say("Scores")), scoringTable(scene)),
        h(
          "section",
          null,
          h("h2", null, say("What happened")),
          story(this.review ? scene.happened.flatMap(({ sentences }) => sentences) : playback.log),
        ),
      ),
    );
  }
}
