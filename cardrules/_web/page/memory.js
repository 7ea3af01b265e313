// What a browser remembers. In some private windows it remembers nothing, and the page still works.

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} where
 */
export function recall(name, where = "localStorage") {
  try {
    return window[where].getItem(`cardrules.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} where
 */
export function remember(name, value, where = "localStorage") {
  try {
    window[where].setItem(`cardrules.${name}`, value);
  } catch {
    // Then it is not remembered.
  }
}
