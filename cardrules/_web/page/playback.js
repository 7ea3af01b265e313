// Shows the server's news in order, each move for long enough to follow.

import { installFaces } from "./cards.js";
import { withMotion } from "./motion.js";
import { showSheet } from "./panels.js";
import { speak } from "./shell.js";
import { after, stagesOf, undisturbed } from "./stages.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Happening} Happening
 * @typedef {{state: State, scene: Scene | null, fresh: boolean, faces?: import("./types.js").Faces}} Update
 */

/** @type {Record<string, number>} */
const PACES = { relaxed: 1.5, brisk: 1, instant: 0 };
const [STEP, HOLD, FANFARE, SHEET] = [380, 950, 1300, 9000];
// With more than this waiting, the page stops animating until it has caught up.
const BACKLOG = 8;
const LOG_LINES = 80;
const LONGEST_SAID = 150;

export class Playback {
  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Update[]} */
    this.queue = [];
    this.isRunning = false;
    this.isHurried = false;
    this.wake = () => {};
    /** @type {import("./types.js").Sentence[]} */
    this.log = [];
    /** The latest sentences, and those of them that nobody should miss. */
    this.said = "";
    this.banner = "";
    /** @type {string[]} */
    this.turnTold = [];
    /** @type {Record<number, string>} */
    this.calls = {};
    /** @type {Happening | null} */
    this.showing = null;
    /** @type {Happening | null} */
    this.lastMove = null;
  }

  /** @param {Update} update */
  add(update) {
    this.queue.push(update);
    if (this.isBehind) this.wake();
    if (!this.isRunning) this.run();
  }

  get isBehind() {
    return document.hidden || this.queue.length > BACKLOG || this.queue.some(({ fresh }) => fresh);
  }

  hurry() {
    this.isHurried = this.isRunning;
    this.wake();
  }

  stop() {
    this.queue = [];
    this.showing = null;
    this.hurry();
  }

  async run() {
    this.isRunning = true;
    try {
      for (let update; (update = this.queue.shift());) await this.show(update);
    } finally {
      this.isRunning = this.isHurried = false;
    }
  }

  /** @param {number} time */
  async pause(time) {
    const scaled = time * PACES[this.table.state?.pace ?? "brisk"];
    if (!scaled || this.isHurried || this.isBehind) return;
    await new Promise((resolve) => {
      this.wake = () => resolve(null);
      setTimeout(resolve, scaled);
    });
  }

  /** @param {Update} update */
  async show({ state, scene, fresh, faces }) {
    const { table } = this;
    if (faces) installFaces([faces]);
    if (!scene) return table.settle(state, null);
    if (fresh || !table.scene) return this.catchUp(state, scene);
    /** @type {import("./types.js").Movement[]} */
    let dealt = [];
    for (const happening of scene.happened) {
      this.note(happening);
      speak(happening.sentences.map(({ text }) => text).join(" "));
      if (happening.sheet) await this.sheet(happening.sheet, state, scene);
      else if (happening.seat === null) dealt = happening.movements;
      else await this.move(happening, scene);
    }
    [this.showing, this.banner] = [null, ""];
    withMotion(() => table.settle(state, undisturbed(table.scene, scene)), dealt);
  }

  /** @param {Happening} happening */
  note(happening) {
    const { seat, call, cards, sentences, sheet } = happening;
    this.log = [...this.log, ...sentences].slice(-LOG_LINES);
    // All of one player's turn stays in sight, as far as there is room.
    const earlier = seat !== null && seat === this.lastMove?.seat ? this.turnTold : [];
    const now = (seat === null ? sentences.slice(0, 1) : sentences).map(({ text }) => text);
    if (now.length) this.turnTold = [...earlier, ...now].join(" ").length > LONGEST_SAID ? now : [...earlier, ...now];
    if (now.length) this.said = this.turnTold.join(" ");
    if (seat === null && now.length) this.turnTold = [];
    if (seat !== null) this.lastMove = happening;
    if (seat !== null && call) this.calls = { ...this.calls, [seat]: call };
    else if (cards.length || seat === null || sheet) this.calls = {};
  }

  /**
   * A page that has just come, or whose past was changed, draws the present at once.
   * @param {State} state
   * @param {Scene} scene
   */
  catchUp(state, scene) {
    [this.log, this.calls, this.showing, this.banner, this.said] = [[], {}, null, "", ""];
    this.lastMove = null;
    let missed = null;
    for (const happening of scene.happened) {
      this.note(happening);
      if (happening.sheet) missed = { rows: happening.sheet, move: this.lastMove };
      else if (happening.seat !== null && (happening.seat === scene.viewer || scene.viewer === null)) missed = null;
    }
    if (this.table.shell.dialog?.name === "sheet") this.table.shell.close();
    this.table.settle(state, scene);
    if (missed) showSheet(this.table, missed.rows, missed.move, scene.result);
  }

  /**
   * @param {Happening} happening
   * @param {Scene} end
   */
  async move(happening, end) {
    const { table } = this;
    const now = () => /** @type {Scene} */ (table.scene);
    const stages = stagesOf(now(), happening);
    const fanfare = happening.sentences.filter((sentence) => sentence.fanfare).map(({ text }) => text);
    this.showing = happening;
    if (!stages.length) table.draw();
    for (const { movements, isHeld } of stages) {
      const scene = after(now(), movements, happening.seat, end);
      withMotion(() => ((table.scene = scene), table.draw()), movements);
      await this.pause(isHeld ? HOLD : STEP);
    }
    if (fanfare.length) {
      this.banner = fanfare.join(" ");
      table.draw();
      await this.pause(stages.some(({ isHeld }) => isHeld) && !happening.takes.length ? FANFARE / 3 : FANFARE);
      this.banner = "";
    }
  }

  /**
   * The next deal waits until the sheet has been read, unless the page is only watching.
   * @param {import("./types.js").Rows} rows
   * @param {State} state
   * @param {Scene} scene
   */
  async sheet(rows, state, scene) {
    const { table } = this;
    const isPlaying = state.seat !== null && !state.chairs[state.seat].is_bot;
    await this.pause(STEP);
    if (table.isLeft) return;
    await new Promise((resolve) => {
      this.wake = () => resolve(null);
      showSheet(table, rows, this.lastMove, scene.result, this.wake);
      const shown = table.shell.dialog;
      if (scene.result || this.isBehind) resolve(null);
      if (!isPlaying && !scene.result) setTimeout(() => table.shell.dialog === shown && table.shell.close(), SHEET);
    });
    this.isHurried = false;
  }
}
