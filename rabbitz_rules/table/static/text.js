// Every sentence on the pages is written whole, with {named} gaps, and goes through here.
// Its English is its key in the catalogue, which the server puts into the page.
import { $, el } from "./dom.js";

const { code, choices, chosen, plurals, joins, ...catalogue } = JSON.parse($("catalogue").textContent);
const messages = new Map(catalogue.messages);
const SEAM = "\0"; // stands before what fills a gap, until the contractions are made
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const translated = (sentence) => messages.get(sentence)?.[0] ?? sentence;

function fill(template, values) {
  const gap = (_, name, form) => SEAM + (form ? capital(String(values[name])) : values[name]);
  const filled = ` ${template.replace(/\{(\w+)(:capital)?\}/g, gap)}`;
  return joins.reduce((text, [apart, joined]) => text.replaceAll(apart, joined), filled).slice(1).replaceAll(SEAM, "");
}

export const language = code;
export const say = (sentence, values = {}) => fill(translated(sentence), values);

// A phrase that may also stand inside a sentence.
export const sayHeading = (phrase, values) => fill(capital(translated(phrase)), values);

// A sentence about a number {n}, in its singular and its plural. Above 100, only the last two digits choose the form.
export function sayCount(one, many, n, values = {}) {
  const size = Math.abs(n), form = messages.get(one)?.[plurals[size < 100 ? size : 100 + (size % 100)]];
  return fill(form ?? (size === 1 ? one : many), { n, ...values });
}

export const listed = (names) =>
  (names.length < 2 ? names.join("") : say("{first} and {last}", { first: names.slice(0, -1).join(", "), last: names.at(-1) }));
export const letter = (path) => String.fromCharCode(65 + path);
export const signed = (number) => `${number > 0 ? "+" : "−"}${Math.abs(number)}`;

// The page is opened again in the language that is chosen, and the server remembers it.
export const languageMenu = () => el("select.language",
  { "aria-label": say("Language"), onchange: ({ target }) => location.replace(`?language=${target.value}`) },
  choices.map(([value, name]) => el("option", { value, lang: value, selected: value === chosen }, name)));

document.querySelector("header nav").prepend(languageMenu());
