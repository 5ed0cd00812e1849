// The things on the table that can be read and chosen. Each has a token, and a reading under it.
import { counted, el, letter } from "./dom.js";

export class Pieces {
  // A reading is { title, lines, picture }, and for a pile { cards } too.
  readings = new Map();

  // `roll` is the event of the latest die, if there has been one.
  constructor(view, guide, game, roll) {
    Object.assign(this, { view, guide, game, roll });
    const source = view.decision?.source;
    if (guide.cards[source]) this.readings.set(`source:${source}`, this.definition(source));
  }

  picture(face, options = {}) {
    const query = Object.entries({ face, ...options, game: this.game }).filter(([, value]) => value || value === 0);
    return `card?${new URLSearchParams(query)}`;
  }

  // A button that shows its reading when it is pointed at, tapped or focused.
  piece(selector, token, reading, ...children) {
    this.readings.set(token, reading);
    const label = [reading.title, reading.where].filter(Boolean).join(", ");
    const attributes = { "data-token": token, "aria-label": label, "aria-description": reading.lines.join(" ") };
    return el(`button.${selector}`, attributes, ...children);
  }

  changed(card, stat) {
    return this.view.stats.modified.find((change) => change.handle === card.handle && change.stat === stat)?.value;
  }

  // What one side of a card is and does. A card of which no side is seen has only a back.
  side(card, side) {
    if (!card[side]) return { title: "A face-down card", lines: [], picture: this.picture(null), small: this.picture(null) };
    const [id, printed] = card[side].split("-");
    const entry = this.guide.cards[id];
    const strength = this.changed(card, side === "weapon" ? "power" : "strength");
    const points = side === "rabbit" ? this.changed(card, "points") : undefined;
    const number = strength ?? printed;
    const lines = [
      ...entry.text,
      strength !== undefined && `Its printed strength is ${printed}.`,
      points !== undefined && `It counts ${counted(points, "point")}.`,
      number !== undefined && (side === "weapon" || !entry.text.length) && this.guide.basics[entry.family].replace("{n}", number),
    ];
    return {
      title: number === undefined ? entry.name : `${entry.name}, strength ${number}`,
      lines: lines.filter(Boolean),
      picture: this.picture(card[side], { strength }),
      small: this.picture(card[side], { strength, compact: 1 }),
      shift: strength === undefined ? 0 : strength - printed,
    };
  }

  // What a card, a player, or with neither the game, carries.
  counters(card, player) {
    return this.view.counters.filter((one) => one.card === card && one.player === player);
  }

  grants(card, player) {
    return this.view.grants.filter((one) => one.card === card && one.player === player);
  }

  count({ counter, count }) {
    return `${this.guide.counters[counter]} ${count}`;
  }

  giver({ source }) {
    return this.guide.cards[source]?.name ?? "Phase 1";
  }

  origin(grant) {
    return `From ${this.giver(grant)}, ${grant.lasts}`;
  }

  // The counters and lasting effects of a player, or with null of the game.
  chips(player) {
    const where = player === null ? "for the whole game" : `on ${this.view.names[player]}`;
    const chip = (kind, id, title, lines, label = title) => this.piece(`chip.${kind}`, `${kind}:${id}`, { title, where, lines }, label);
    return [
      ...this.counters(null, player).map((one) => chip("counter", `${player}-${one.counter}`, this.count(one), [`Counters ${where}.`])),
      ...this.grants(null, player).map((grant) => chip("grant", grant.id, this.origin(grant), [grant.text], `✦ ${this.giver(grant)}`)),
    ];
  }

  die() {
    const { result, sides, text } = this.roll;
    return this.piece("die", "die", { title: `The latest die: ${result} of ${sides}`, lines: [text] }, result);
  }

  reading(card, side = card.up) {
    const shown = this.side(card, side), other = side === "weapon" ? "rabbit" : "weapon";
    shown.lines.unshift(...this.counters(card.handle, null).map((one) => `${this.count(one)}.`));
    shown.lines.push(...this.grants(card.handle, null).map((grant) => `${this.origin(grant)}: ${grant.text}`));
    if (card[other]) shown.lines.push(`On its other side: ${this.side(card, other).title}.`);
    return shown;
  }

  image(card, side = card.up) {
    return el("img", { src: this.side(card, side).small, alt: "", draggable: "false", "data-handle": card.handle });
  }

  // With `both`, the weapon side shows in a corner, if the viewer knows it.
  card(card, place, { side = card.up, both = false } = {}) {
    const reading = this.reading(card, side), { shift } = reading;
    const counters = this.counters(card.handle, null), gifted = this.grants(card.handle, null).length > 0;
    reading.where = [...counters.map((one) => this.count(one)), gifted && "with a lasting effect", place].filter(Boolean).join(", ");
    const marks = el("span.marks",
      counters.map(({ counter, count }) => el("b.counter", el("span", this.guide.counters[counter]), count)),
      (shift || gifted) && el("b.grant", shift ? `${shift > 0 ? "+" : "−"}${Math.abs(shift)}` : "✦"));
    const back = both && side === "rabbit" && card.weapon && el("img.back", { src: this.side(card, "weapon").small, alt: "" });
    return this.piece("card", `card:${card.handle}`, reading, this.image(card, side), marks, back);
  }

  robot(path) {
    const { robots, charged, stats, cooperative, names } = this.view;
    const entry = this.guide.cards[robots[path]], strength = stats.robot_strength[path];
    const state = charged[path] ? "charged" : "discharged", options = { strength, discharged: !charged[path] && 1 };
    const reading = {
      title: `${entry.name}, strength ${strength}, ${state}`,
      where: cooperative ? `Robot ${letter(path)}` : `${names[path]}'s Robot`,
      lines: [...entry.text, this.guide.basics[state].replace("{n}", strength)],
      picture: this.picture(entry.id, options),
    };
    const image = el("img", { src: this.picture(entry.id, { ...options, compact: 1 }), alt: "", draggable: "false" });
    return this.piece(`card.robot.${state}`, `robot:${path}`, reading, image);
  }

  definition(id) {
    const { name, text } = this.guide.cards[id];
    return { title: name, lines: text, picture: this.picture(id) };
  }

  houseRule(id) {
    const reading = this.definition(id);
    return this.piece("chip", `rule:${id}`, { ...reading, where: "house rule" }, reading.title);
  }

  pathName(path) {
    return this.view.cooperative ? `path ${letter(path)}` : `${this.view.names[path]}'s path`;
  }
}
