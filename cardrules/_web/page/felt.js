// The table top: the other seats round it, the piles in the middle, and the viewer's own place.

import { card, fan } from "./cards.js";
import { icon } from "./controls.js";
import { atSeat, heap, ownHand, spread, stack, trick } from "./piles.js";
import { h } from "./preact.js";
import { classes } from "./shell.js";
import { isWide, widthForHand } from "./window.js";
import { figure, say } from "./words.js";

/**
 * @typedef {import("./piles.js").Drawing & {chairs: import("./types.js").Chair[], calls: Record<number, string>, showTrick: () => void}} Drawing
 * @typedef {import("./types.js").Seat} Seat
 * @typedef {import("./types.js").Scene} Scene
 */

// Teams are told apart by a shape, and not by a colour alone.
const TEAMS = "●■▲★✚✦";
const IN_THE_MIDDLE = { trick, spread, heap, aside: spread };

/** @param {string} text */
const letters = (text) => text.replace(/[\s:]/g, "");

/**
 * A side's pile lies with the one of its seats that is nearest to the viewer.
 * @param {Scene} scene
 * @param {Seat} seat
 */
function pilesAt({ piles, seats }, { seat }) {
  const nearest = (/** @type {number[]} */ own) =>
    [...own].sort((one, other) => seats[one].place - seats[other].place)[0];
  return piles.filter((pile) => nearest(pile.seats) === seat && (pile.count || ["hand", "won"].includes(pile.role)));
}

/**
 * @param {Drawing} drawing
 * @param {Seat} seat
 */
function plate({ scene, chairs, calls }, { seat, name, side, to_move, facts }) {
  const [chair, score] = [chairs[seat], figure(scene.sides[side].score)];
  const team = scene.sides.length < scene.seats.length && say("Team {n}", { n: side + 1 });
  return h(
    "div",
    { class: "who" },
    h(
      "div",
      { class: classes("plate", to_move && "to-move"), "aria-current": to_move },
      team && h("span", { class: "team", role: "img", "aria-label": team }, TEAMS[side % TEAMS.length]),
      h("span", { class: "name" }, name),
      chair?.is_bot ? icon("bot", say("a bot")) : chair?.is_present === false && icon("away", say("not connected")),
      h("b", { class: "score", role: "img", "aria-label": say("Score: {n}", { n: score }) }, score),
    ),
    facts.map((fact) => h("span", { class: "fact" }, fact)),
    calls[seat] &&
      !facts.some((fact) => letters(fact) === letters(calls[seat])) &&
      h("span", { class: "call" }, calls[seat]),
  );
}

/**
 * @param {Drawing} drawing
 * @param {Seat} seat
 * @param {string} area
 */
function otherSeat(drawing, seat, area) {
  return h(
    "section",
    { key: seat.seat, class: `seat ${area}`, "data-seat": seat.seat, "aria-label": seat.name },
    plate(drawing, seat),
    pilesAt(drawing.scene, seat)
      .sort((one, other) => Number(one.role === "won") - Number(other.role === "won"))
      .map((pile) => atSeat(drawing, pile)),
  );
}

/** @param {Drawing} drawing */
function lastTrick({ scene, showTrick }) {
  const cards = scene.last_trick?.cards.map((id) => card(scene, id, { isCopy: true }));
  return (
    cards && h("button", { class: "last-trick", onClick: showTrick }, fan(cards), h("small", null, say("Last trick")))
  );
}

/** @param {Drawing} drawing */
export function felt(drawing) {
  const { scene } = drawing;
  const others = scene.seats.filter(({ place }) => place).sort((one, other) => one.place - other.place);
  const shared = scene.piles.filter(({ seats }) => !seats.length);
  let middle = shared.filter(({ role }) => role !== "aside" && role in IN_THE_MIDDLE);
  let aside = shared.filter((pile) => !middle.includes(pile) && pile.count);
  const hasTricks = middle.some(({ role }) => role === "trick");
  // Until the first card is led, a turned-up card has the middle to itself.
  const turned = aside.filter(({ role, count, cards }) => role === "aside" && cards.length === count);
  if (hasTricks && !scene.last_trick && turned.length && middle.every(({ count }) => !count)) {
    middle = turned;
    aside = aside.filter((pile) => !turned.includes(pile));
  }
  const isRound = others.length > 1 && others.length < 4 && (hasTricks || (isWide() && !scene.has_classes));
  const [left, right] = isRound ? [others.shift(), others.pop()] : [];
  return h(
    "div",
    {
      class: classes(
        "felt",
        isRound ? "round" : "facing",
        scene.has_classes && "classed",
        others.length === 1 && "pair",
        others.length > 3 && "crowded",
      ),
    },
    h(
      "div",
      { class: "across" },
      others.map((seat) => otherSeat(drawing, seat, "far")),
    ),
    left && otherSeat(drawing, left, "left"),
    right && otherSeat(drawing, right, "right"),
    h(
      "div",
      { class: "stacks" },
      aside.map((pile) => stack(drawing, pile)),
    ),
    h(
      "div",
      { class: "middle" },
      middle.map((pile) => IN_THE_MIDDLE[/** @type {keyof IN_THE_MIDDLE} */ (pile.role)](drawing, pile)),
    ),
    h("div", { class: "corner" }, lastTrick(drawing)),
    h(
      "div",
      { class: "facts" },
      scene.facts.map((fact) => h("span", { class: "fact" }, fact)),
    ),
  );
}

/** @param {Drawing} drawing */
export function ownPlace(drawing) {
  const { scene } = drawing;
  const seat = /** @type {Seat} */ (scene.seats.find(({ place }) => !place));
  const piles = pilesAt(scene, seat);
  const hands = piles.filter(({ role, count, cards }) => role === "hand" && (cards.length || !count));
  return h(
    "section",
    { class: classes("own", scene.has_classes && "classed"), "aria-label": seat.name },
    h(
      "div",
      { class: "seat near", "data-seat": seat.seat },
      plate(drawing, seat),
      piles.filter((pile) => !hands.includes(pile)).map((pile) => atSeat(drawing, pile)),
    ),
    hands.map((pile) => ownHand(drawing, pile, widthForHand())),
  );
}
