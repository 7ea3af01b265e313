// The window's shape. The same sizes stand in window.css.

const COLUMN = 320;

export const isWide = () => innerWidth >= 900 && innerHeight > 500;

/** A phone on its side has the felt on one half, and the hand on the other. */
const isSideways = () => innerWidth >= 560 && innerHeight <= 500;

export const widthForHand = () => (isSideways() ? innerWidth / 2 : innerWidth - (isWide() ? COLUMN : 0));
