// Makes cards fly from where they were to where a new drawing has them.

import { back, faceOf } from "./cards.js";
import { keyOf } from "./piles.js";
import { h, render } from "./preact.js";

const FLIGHT = 320;
const MOST_IN_FLIGHT = 8;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {"card" | "pile"} kind */
function places(kind) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`.table [data-${kind}]`));
  return new Map([...all].map((node) => [node.dataset[kind], { node, box: node.getBoundingClientRect() }]));
}

/** @param {DOMRect} box */
const centre = ({ left, top, width, height }) => [left + width / 2, top + height / 2];

/**
 * The transform that puts a card at a box. A pile's box says where, but not how large.
 * @param {DOMRect} card
 * @param {DOMRect} box
 * @param {boolean} isPile
 */
function shift(card, box, isPile) {
  const [[x, y], [toX, toY]] = [centre(card), centre(box)];
  const scale = isPile ? Math.min(1, Math.max(0.3, box.height / card.height)) : box.width / card.width;
  return `translate(${toX - x}px, ${toY - y}px) scale(${scale})`;
}

/**
 * A card that is drawn nowhere afterwards flies as a copy.
 * @param {string | undefined} id
 * @param {DOMRect} from
 * @param {boolean} isFromPile
 * @param {DOMRect} to
 * @param {number} delay
 */
function ghost(id, from, isFromPile, to, delay) {
  const holder = Object.assign(document.createElement("div"), { className: "ghost" });
  const width = isFromPile ? 44 : from.width;
  const [x, y] = centre(from);
  const box = new DOMRect(x - width / 2, y - 0.75 * width, width, 1.5 * width);
  Object.assign(holder.style, { left: `${box.left}px`, top: `${box.top}px` });
  holder.style.setProperty("--w", `${width}px`);
  render(id ? h("span", { class: "card" }, faceOf(id)) : back(0), holder);
  document.body.append(holder);
  const frames = [{ transform: "none" }, { opacity: 1, offset: 0.85 }, { transform: shift(box, to, true), opacity: 0 }];
  const flight = holder.animate(frames, { duration: FLIGHT * 1.3, delay, easing: "ease-in-out", fill: "both" });
  flight.onfinish = flight.oncancel = () => holder.remove();
}

/**
 * @param {() => void} draw
 * @param {import("./types.js").Movement[]} movements
 */
export function withMotion(draw, movements) {
  if (reduced.matches || document.hidden) return draw();
  const [cardsBefore, pilesBefore] = [places("card"), places("pile")];
  draw();
  for (const { node } of cardsBefore.values()) node.getAnimations().forEach((flight) => flight.finish());
  const [cards, piles] = [places("card"), places("pile")];
  const pileAt = (/** @type {import("./types.js").Place} */ place) =>
    (piles.get(keyOf(place)) ?? pilesBefore.get(keyOf(place)))?.box;
  for (const [id = "", { node, box }] of cards) {
    const was = cardsBefore.get(id)?.box;
    const source = movements.find((movement) => movement.cards.includes(id))?.source;
    const from = was ?? (source && pileAt(source));
    if (from && box.width && (from.left !== box.left || from.top !== box.top)) {
      const frames = [shift(box, from, !was), "none"].map((transform) => ({ transform, zIndex: source ? 5 : "auto" }));
      node.animate(frames, { duration: FLIGHT, easing: "ease-out" });
    }
  }
  for (const { source, target, count, cards: ids } of movements) {
    const [start, end] = [pileAt(source), pileAt(target)];
    const unnamed = Array.from({ length: count - ids.length }, () => undefined);
    [...ids.filter((id) => !cards.has(id)), ...unnamed].slice(0, MOST_IN_FLIGHT).forEach((id, at) => {
      const was = cardsBefore.get(id)?.box;
      const from = was ?? start;
      if (from && end) ghost(id, from, !was, end, was ? 0 : 40 * at);
    });
  }
}
