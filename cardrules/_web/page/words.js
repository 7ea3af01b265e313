// The page's own words. A sentence whose grammar turns on a name or a card comes from the server.

import { recall, remember } from "./memory.js";

/** @type {Record<string, {name: string, words: Record<string, string>}>} */
export let languages = {};
export let language = "";

export async function loadWords() {
  const given = await (await fetch("words.json")).json();
  languages = given.languages;
  const own = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const wishes = [recall("language"), given.is_chosen ? given.usual : "", ...own, given.usual];
  language = document.documentElement.lang = wishes.find((code) => code in languages);
}

/** @param {string} code */
export function chooseLanguage(code) {
  language = document.documentElement.lang = code;
  remember("language", code);
}

/**
 * @param {string} english A literal in double quotes, so that the catalogues find it.
 * @param {Record<string, string | number>} parts
 */
export function say(english, parts = {}) {
  return (languages[language]?.words[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(parts[name]));
}

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");
