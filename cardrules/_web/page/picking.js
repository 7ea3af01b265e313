// The parts of a move that have been picked so far, and the moves that they can still lead to.

/**
 * @typedef {import("./types.js").Choice} Choice
 * @typedef {import("./cards.js").Mark} Mark
 */

/**
 * @param {Choice} move
 * @param {string} kind
 */
export const partsOf = (move, kind) => move.parts.filter((part) => part.kind === kind).map(({ id }) => id);

const FEW_CATCHES = 6;

export class Picker {
  /**
   * @param {import("./types.js").Scene} scene
   * @param {string} turn
   * @param {Picker | null} before What was picked for the same turn stays picked.
   */
  constructor(scene, turn, before) {
    this.turn = turn;
    this.moves = scene.moves;
    this.isAhead = Boolean(scene.ahead);
    /** How many cards make one choice. */
    this.wanted = scene.ahead?.choose ?? scene.choose;
    this.playable = scene.ahead?.cards ?? [...new Set(this.moves.flatMap((move) => partsOf(move, "card")))];
    const held = scene.piles.filter(({ role, seats }) => role === "hand" && seats.includes(scene.viewer ?? -1));
    this.held = held.flatMap(({ cards }) => cards);
    const inReach = scene.piles.flatMap(({ role, cards }) =>
      role === "won" ? [] : role === "heap" ? cards.slice(-1) : cards,
    );
    /** Cards to play that no pile offers to a finger, such as one that is only named. */
    this.elsewhere = this.playable.filter((id) => !inReach.includes(id));
    const same = before?.turn === turn ? before : null;
    /** @type {string[]} */
    this.cards = same?.cards.filter((id) => this.playable.includes(id)) ?? [];
    /** @type {string[]} */
    this.takes = [];
    /** @type {string[]} The first `words` of the move, where it is chosen a word at a time. */
    this.said = same?.said ?? [];
    // A card that was turned up is the only one to play, so it needs no tap.
    if (this.playable.length === 1 && !this.held.includes(this.playable[0])) this.cards = [...this.playable];
  }

  get gathers() {
    return this.isAhead || this.wanted > 1;
  }

  /** The moves of the picked cards that take all the picked catch. */
  get fitting() {
    return this.moves.filter((move) => {
      const [cards, takes] = [partsOf(move, "card"), partsOf(move, "take")];
      const hasCards = cards.length === this.cards.length && cards.every((id) => this.cards.includes(id));
      return hasCards && this.takes.every((id) => takes.includes(id));
    });
  }

  /** Those, and the moves that need no card. Of many catches, only the one that has been picked is offered. */
  get choices() {
    const { fitting } = this;
    const catches = fitting.map((move) => partsOf(move, "take"));
    const sure = catches[0]?.filter((id) => catches.every((other) => other.includes(id))) ?? [];
    const shown = fitting.filter((_, at) => fitting.length <= FEW_CATCHES || catches[at].length === sure.length);
    return [...new Set([...shown, ...this.moves.filter((move) => !partsOf(move, "card").length)])];
  }

  /**
   * Whether some move plays this card together with those that are picked.
   * @param {string} id
   */
  goesWith(id) {
    return this.moves.some((move) => [...this.cards, id].every((card) => partsOf(move, "card").includes(card)));
  }

  get takeable() {
    return this.fitting.flatMap((move) => partsOf(move, "take"));
  }

  /**
   * @param {string} id
   * @returns {Mark | undefined}
   */
  mark(id) {
    if (this.cards.includes(id)) return "chosen";
    if (this.takes.includes(id)) return "taken";
    if (this.takeable.includes(id)) return "takeable";
    if (this.playable.includes(id)) return "playable";
    return this.playable.length && this.held.includes(id) ? "barred" : undefined;
  }

  /**
   * @param {string} id
   * @returns {Choice | undefined} The move that this tap settles, if it does.
   */
  tap(id) {
    const mark = this.mark(id);
    this.said = [];
    if (this.gathers) {
      if (mark === "chosen") this.cards = this.cards.filter((other) => other !== id);
      else if (mark === "playable" && this.cards.length < this.wanted) this.cards = [...this.cards, id];
    } else if (mark === "playable") [this.cards, this.takes] = [this.goesWith(id) ? [...this.cards, id] : [id], []];
    else if (mark === "chosen" && this.cards.length > 1) this.cards = this.cards.filter((other) => other !== id);
    else if (mark === "taken") this.takes = this.takes.filter((other) => other !== id);
    else if (mark === "takeable" || mark === "chosen") {
      if (mark === "takeable") this.takes = [...this.takes, id];
      if (this.fitting.length === 1) return this.fitting[0];
    }
    return undefined;
  }

  /** @param {string[]} texts */
  pointAt(texts) {
    const moves = this.moves.filter(({ text }) => texts.includes(text));
    this.said = [];
    this.cards = moves.flatMap((move) => partsOf(move, "card"));
    this.takes = moves.flatMap((move) => partsOf(move, "take"));
  }
}
