// Every sentence on the pages is written whole, with {named} gaps, and goes through here.

export const say = (sentence, values = {}) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

// A sentence about a number {n}, in its singular and its plural.
export const sayCount = (one, many, n, values = {}) => say(n === 1 ? one : many, { n, ...values });

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
export const letter = (path) => String.fromCharCode(65 + path);
export const signed = (number) => `${number > 0 ? "+" : "−"}${Math.abs(number)}`;
