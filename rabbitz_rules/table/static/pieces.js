// The things on the table that can be read and chosen. Each has a token, and a reading under it.
import { el } from "./dom.js";
import { language, letter, listed, say, sayHeading, signed } from "./text.js";

const MOST_DICE = 3; // more are shown as their sum
const has = (cards, card) => cards.some(({ handle }) => handle === card.handle);

export class Pieces {
  // A reading is { title, lines, picture }, and for a pile { cards } too.
  readings = new Map();

  // `roll` holds the events of the latest throw: its dice, and then whatever changed their result.
  constructor(state, guide, roll) {
    Object.assign(this, { state, view: state.view, guide, roll });
    const source = this.view.decision?.source;
    if (guide.cards[source]) this.readings.set(`source:${source}`, this.definition(source));
  }

  picture(face, options = {}) {
    const { game, edition } = this.state;
    const query = Object.entries({ face, ...options, game, edition, language }).filter(([, value]) => value || value === 0);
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

  // Why a number is not the usual one. `of` is a card's handle, or the index of a path, player or Orchard.
  why(stat, of) {
    return this.state.numbers[`${stat}:${of}`]?.lines ?? [];
  }

  // A mark for such a number, if it is one.
  mark(stat, of) {
    const shift = this.state.numbers[`${stat}:${of}`]?.shift;
    return shift ? el("span.marks", el("b.grant", signed(shift))) : null;
  }

  // Whether a card has had its place in an order that is being chosen.
  isPlaced(token) {
    return Object.keys(this.state.ordering?.placed ?? {}).some((handle) => token === `card:${handle}`);
  }

  pileOf(card) {
    return this.view.piles.find((pile) => has(pile.cards, card));
  }

  pileName({ name, owner }) {
    if (owner === null) return say("The {pile} pile", { pile: name });
    if (owner === this.view.viewer && !this.guide.test) return say("Your {pile} pile", { pile: name });
    return sayHeading("{name}'s {pile} pile", { name: this.view.names[owner], pile: name });
  }

  // The side to show. In a pile it is the weapon if that is known, unless only the RabbitZ works there.
  upper(card) {
    if (card.up === "side_card") return "rabbit";
    const pile = card.weapon && this.pileOf(card);
    const works = (side) => this.guide.cards[card[side]?.split("-")[0]]?.piles.includes(pile.id);
    return pile ? (works("rabbit") && !works("weapon") ? "rabbit" : "weapon") : card.up;
  }

  // A card of which no side is seen has only a back, which goes by where it lies.
  back(card) {
    const pile = this.pileOf(card)?.id;
    return { title: say("A face-down card"), lines: [], picture: this.picture(null, { pile }), small: this.picture(null, { pile, compact: 1 }) };
  }

  // The strength of a side, unless it is the printed one. A badge such as X has its value only where the side is used.
  strength(card, side, badge) {
    const { paths, hands, viewer } = this.view, changed = this.changed(card, side === "weapon" ? "power" : "strength");
    const used = has(side === "weapon" ? hands[viewer] ?? [] : paths.flat(), card);
    return changed ?? (badge && used ? card[side].split("-")[1] : undefined);
  }

  // What one side of a card is and does.
  side(card, side) {
    if (!card[side]) return this.back(card);
    const [id, printed] = card[side].split("-"), { name, text, family, badge } = this.guide.cards[id];
    const strength = this.strength(card, side, badge), n = strength ?? (printed && (badge || printed));
    const blank = this.grants(card.handle, null).some((grant) => grant.blank) && text.length > 0;
    const why = this.why(side === "weapon" ? "power" : "strength", card.handle);
    const lines = [
      ...(badge ? [strength !== undefined && say("{badge} is now {n}.", { badge, n })] : why),
      ...(badge ? why.slice(1).filter((cause) => !cause.startsWith(`${name}: `)) : []),
      ...(side === "rabbit" ? this.why("points", card.handle) : []),
      ...(blank ? [say("Its printed text does not count now.")] : text),
      n !== undefined && (side === "weapon" || !text.length) && say(this.guide.basics[family], { n }),
    ];
    return {
      name: n === undefined ? name : `${name} ${n}`,
      title: n === undefined ? name : say("{name}, strength {n}", { name, n }),
      lines: lines.filter(Boolean),
      picture: this.picture(card[side], { strength }),
      small: this.picture(card[side], { strength, compact: 1 }),
      shift: strength === undefined || badge ? 0 : strength - printed,
      blank,
    };
  }

  // A card in another's hand or secret pile is a weapon, of which only the RabbitZ on its back can be seen.
  hiddenWeapon(card) {
    const back = this.side(card, "rabbit");
    const title = card.rabbit ? say("A hidden weapon, behind {rabbit}", { rabbit: back.name }) : say("A hidden weapon");
    return { ...back, title, lines: [say("Only its holder knows which weapon or gadget it is.")] };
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
    return this.guide.cards[source]?.name ?? say("Phase 1");
  }

  origin(grant) {
    return say("From {giver}, {lasts}", { giver: this.giver(grant), lasts: grant.lasts });
  }

  // The counters and lasting effects of a player, or with null of the game.
  chips(player) {
    const name = this.view.names[player];
    const where = player === null ? say("for the whole game") : say("on {name}", { name });
    const about = player === null ? say("These counters belong to the whole game.") : say("These counters belong to {name}.", { name });
    const chip = (kind, id, title, lines, label = title) => this.piece(`chip.${kind}`, `${kind}:${id}`, { title, where, lines }, label);
    return [
      ...this.counters(null, player).map((one) => chip("counter", `${player}-${one.counter}`, this.count(one), [about])),
      ...this.grants(null, player).map((grant) => chip("grant", grant.id, this.origin(grant), [grant.text], `✦ ${this.giver(grant)}`)),
    ];
  }

  dice() {
    const dice = this.roll.filter(({ type }) => type === "rolled"), results = dice.map(({ result }) => result);
    const sum = results.reduce((a, b) => a + b), changed = this.roll.length > dice.length && this.roll.at(-1);
    const title = dice.length > 1
      ? say("The latest dice: {results}, which make {sum}", { results: listed(results.map(String)), sum })
      : say("The latest die: {result} of {sides}", dice[0]);
    const where = changed && say("changed to {result}", changed);
    return this.piece("dice", "dice", { title, where, lines: this.roll.map(({ text }) => text) },
      (dice.length > MOST_DICE ? [sum] : results).map((result) => el("span.die", result)), changed && el("b.grant", `→ ${changed.result}`));
  }

  reading(card, side = this.upper(card)) {
    const { hands, viewer } = this.view, pile = this.pileOf(card);
    const held = pile ? pile.seen_by === "owner" && pile.owner !== viewer : hands.some((hand, player) => player !== viewer && has(hand, card));
    const hidden = held && !card.weapon && card.up !== "side_card";
    const shown = hidden ? this.hiddenWeapon(card) : this.side(card, side), other = side === "weapon" ? "rabbit" : "weapon";
    shown.lines.unshift(...this.counters(card.handle, null).map((one) => `${this.count(one)}.`));
    const homes = card.up === "side_card" && pile ? this.guide.cards[card.rabbit]?.piles : null;
    if (homes?.length && !homes.includes(pile.id)) shown.lines.unshift(say("It does nothing while it lies here."));
    shown.lines.push(...this.grants(card.handle, null).map((grant) => `${this.origin(grant)}: ${grant.text}`));
    if (card[other] && !hidden) shown.lines.push(say("On its other side: {side}.", { side: this.side(card, other).title }));
    return shown;
  }

  image(card, side = this.upper(card)) {
    return el("img", { src: this.side(card, side).small, alt: "", draggable: "false", "data-handle": card.handle });
  }

  // With `both`, the weapon side shows in a corner, if the viewer knows it. `number` is its place in the Burrow.
  // A `tile` is a small picture beside the card's name.
  card(card, place, { side = this.upper(card), both = false, number, tile = false } = {}) {
    const reading = this.reading(card, side), { shift, blank } = reading;
    const counters = this.counters(card.handle, null), gifted = this.grants(card.handle, null).length > 0;
    const effect = blank ? say("without its abilities") : gifted && say("with a lasting effect");
    reading.where = [...counters.map((one) => this.count(one)), effect, place].filter(Boolean).join(", ");
    const marks = el("span.marks",
      counters.map(({ counter, count }) => el("b.counter", el("span", this.guide.counters[counter]), count)),
      (shift || gifted) && el("b.grant", shift ? signed(shift) : "✦"));
    const back = both && side === "rabbit" && card.weapon && el("img.back", { src: this.side(card, "weapon").small, alt: "" });
    const node = this.piece("card", `card:${card.handle}`, reading, this.image(card, side), tile && el("span", reading.name), marks, back);
    node.classList.toggle("tile", tile);
    node.classList.toggle("blank", Boolean(blank));
    if (number) node.dataset.number = number;
    return node;
  }

  robot(path) {
    const { robots, charged, stats, cooperative, names } = this.view;
    const { id, name, text } = this.guide.cards[robots[path]], n = stats.robot_strength[path];
    const state = charged[path] ? "charged" : "discharged", options = { strength: n, discharged: !charged[path] && 1 };
    const reading = {
      title: charged[path] ? say("{name}, strength {n}, charged", { name, n }) : say("{name}, strength {n}, discharged", { name, n }),
      where: cooperative ? sayHeading("Robot {letter}", { letter: letter(path) }) : sayHeading("{name}'s Robot", { name: names[path] }),
      lines: [...this.why("robot_strength", path), ...text, say(this.guide.basics[state], { n })],
      picture: this.picture(id, options),
    };
    const image = el("img", { src: this.picture(id, { ...options, compact: 1 }), alt: "", draggable: "false" });
    return this.piece(`card.robot.${state}`, `robot:${path}`, reading, image, this.mark("robot_strength", path));
  }

  definition(id) {
    const { name, text } = this.guide.cards[id];
    return { title: name, lines: text, picture: this.picture(id) };
  }

  houseRule(id) {
    const reading = this.definition(id);
    return this.piece("chip", `rule:${id}`, { ...reading, where: say("house rule") }, reading.title);
  }

  pathName(path) {
    return this.view.cooperative ? say("Path {letter}", { letter: letter(path) }) : sayHeading("{name}'s path", { name: this.view.names[path] });
  }
}
