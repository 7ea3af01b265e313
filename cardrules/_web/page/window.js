// The window's shape. The same sizes stand in window.css.

const COLUMN = 320;

export const isWide = () => innerWidth >= 900 && innerHeight > 500;

/** A phone on its side has the felt on one half, and the hand on the other. */
const isSideways = () => innerWidth >= 560 && innerHeight <= 500;

export const widthForHand = () => (isSideways() ? innerWidth / 2 : innerWidth - (isWide() ? COLUMN : 0));

/**
 * A table that would be taller than the window is drawn tighter, and if that is not enough says less.
 * @param {HTMLElement | null} table
 */
export function fitToWindow(table) {
  const steps = ["data-tight", "data-terse"];
  for (const step of steps) table?.removeAttribute(step);
  for (const step of steps) table?.toggleAttribute(step, table.offsetHeight > innerHeight);
}
