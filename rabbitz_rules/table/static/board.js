// Draws a view: the piles, a lane for each path, and the rack with the hand.
import { $, el, update } from "./dom.js";
import { heaps, isAtHand, laidOut } from "./piles.js";
import { letter, listed, say, sayCount, sayHeading } from "./text.js";

const holding = (node, cards) => {
  node.dataset.holds = cards.map((card) => card.handle).join(" ");
  return node;
};
const sized = (title, cards) => sayCount("{title}, {n} card", "{title}, {n} cards", cards, { title });

export function drawBoard(pieces, moves) {
  const { view } = pieces;
  update($("piles"), ...piles(pieces));
  update($("chips"), chips(pieces));
  update($("round"), say("Round {n}", { n: view.round }));
  update($("shelf"), heaps(pieces, null), view.order.reversed && direction(pieces));
  update($("lanes"), view.paths.map((_, path) => lane(pieces, path)), view.cooperative && camp(pieces));
  const groups = rack(pieces, moves);
  update($("rack"), groups.map(([title, cards]) => el("div.group", el("h2", title), el("div.row", cards))));
  $("rack").style.setProperty("--count", groups.flatMap(([, cards]) => cards).length + groups.length / 2);
  $("lanes").style.setProperty("--paths", view.paths.length);
  update($("stage"), view.result ? say("Game over") : view.final_round && say("Final round"));
}

function piles(pieces) {
  const { view } = pieces;
  const stack = (id, name, count, top, reading) =>
    pieces.piece("pile", `pile:${id}`, reading, el("span.slot", top && pieces.image(top)), el("span", name, el("b", count)));
  const next = view.burrow_top && pieces.side(view.burrow_top, "rabbit");
  const burrow = { ...next, title: sized(say("The Burrow"), view.burrow), lines: [say("It is round {n}.", { n: view.round })] };
  if (next) burrow.lines.push(say("Next: {card}.", { card: next.title }), ...next.lines);
  const discard = { title: sized(say("The discard pile"), view.discard.length), lines: [], cards: view.discard };
  return [
    stack("Burrow", say("Burrow"), view.burrow, view.burrow_top, burrow),
    holding(stack("Discard", say("Discard"), view.discard.length, view.discard[0], discard), view.discard),
    pieces.roll.length > 0 && pieces.dice(),
  ];
}

function direction(pieces) {
  const { names, out, turn } = pieces.view, first = turn ?? 0;
  const order = names.map((_, n) => (first - n + names.length) % names.length).filter((player) => !out.includes(player));
  const lines = [say("Play goes in this order: {names}.", { names: listed(order.map((player) => names[player])) })];
  return pieces.piece("chip.grant", "direction", { title: say("The order of play is reversed"), lines }, say("↑ Reversed"));
}

// What belongs to the whole table: the supply, the game's counters and the house rules.
function chips(pieces) {
  const { view: { supply }, guide } = pieces;
  const reading = { title: sized(say("The supply"), supply.length), lines: [], cards: supply };
  return [
    (guide.supply || supply.length > 0) && holding(pieces.piece("chip", "pile:Supply", reading, say("Supply {n}", { n: supply.length })), supply),
    ...pieces.chips(null),
    ...guide.house_rules.map((id) => pieces.houseRule(id)),
  ];
}

const area = (pieces, index, place) => pieces.view.areas[index].map((card) => el("span.laid", pieces.card(card, place)));
const teamOf = (view, player) => view.teams.findIndex((team) => team.includes(player));

function lane(pieces, path) {
  const { view } = pieces, cards = view.paths[path], name = pieces.pathName(path), own = !view.cooperative;
  const slots = Array.from({ length: Math.max(view.stats.path_length[path], cards.length) }, (_, slot) =>
    el("div.slot", cards[slot] && pieces.card(cards[slot], say("{slot} on {path}", { slot: `${letter(path)}${slot + 1}`, path: name }))));
  const why = pieces.why("path_length", path);
  const sign = why.length
    ? pieces.piece("letter", `length:${path}`, { title: name, lines: why }, letter(path), pieces.mark("path_length", path))
    : el("span.letter", { "aria-hidden": "true" }, letter(path));
  const track = el("div.track", { "data-token": `path:${path}` }, sign, slots);
  const classes = own ? [path === view.turn && ".active", path === view.viewer && ".mine", view.out.includes(path) && ".out"] : [];
  return el(`section.lane${classes.filter(Boolean).join("")}`, { "aria-label": name },
    own && seat(pieces, path), el("div.way", track, pieces.robot(path), own && orchard(pieces, path)));
}

// What the players of a cooperative game have in common.
function camp(pieces) {
  const seats = pieces.view.names.map((_, player) => seat(pieces, player));
  return el("section.camp", { "aria-label": say("The players and the Orchard") }, seats,
    el("div.area", area(pieces, 0, say("laid on the table"))), orchard(pieces, 0));
}

function standing({ view, state }, player) {
  if (view.out.includes(player)) return say("Out");
  if (view.result) return view.result.winners.includes(player) && say("Winner");
  if (view.finished.includes(player)) return say("Done");
  if (state.covered.includes(player)) return say("Bot");
  return state.away.includes(player) && say("Away");
}

// The turns that a player is owed, and those that they are to miss.
function comingTurns({ order, result }, player) {
  const [extra, skipped] = [order.extra, order.skipped].map((players) => (result ? 0 : players.filter((one) => one === player).length));
  return [
    extra && sayCount("Extra turn", "{n} extra turns", extra),
    skipped && sayCount("Misses a turn", "Misses {n} turns", skipped),
  ].filter(Boolean);
}

function seat(pieces, player) {
  const { view } = pieces, name = view.names[player], hand = view.hands[player], mine = player === view.viewer;
  const tags = [standing(pieces, player), ...comingTurns(view, player)].filter(Boolean);
  const team = teamOf(view, player) + 1, why = pieces.why("hand_limit", player);
  const lines = [
    sayCount("{n} card in hand.", "{n} cards in hand.", hand.length),
    ...(why.length ? why : [say("The hand limit is {n}.", { n: view.stats.hand_limit[player] })]),
  ];
  if (team) lines.push(say("Team {team} is {names}.", { team, names: listed(view.teams[team - 1].map((member) => view.names[member])) }));
  const where = [mine && say("you"), team && say("team {team}", { team }), player === view.turn && say("whose turn it is"), ...tags].filter(Boolean).join(", ");
  const plate = pieces.piece(player === view.turn ? "name.active" : "name", `player:${player}`, { title: name, where, lines },
    team > 0 && el(`b.team.team-${team}`, team), el("span", name), mine && el("small", say("you")));
  const fan = !mine && hand.length > 0 && pieces.piece("fan", `hand:${player}`,
    { title: sized(sayHeading("{name}'s hand", { name }), hand.length), lines: [], cards: hand, hand: true },
    hand.slice(0, 5).map((card) => pieces.image(card, card.weapon ? "weapon" : card.up)), hand.length > 5 && el("b", `+${hand.length - 5}`));
  return el("div.seat", plate, fan && holding(fan, hand), tags.map((tag) => el("span.tag", tag)),
    !view.cooperative && area(pieces, player, say("laid in front of {name}", { name })), heaps(pieces, player), pieces.chips(player));
}

const orchardName = (view, index) => (view.cooperative ? say("The Orchard") : sayHeading("{name}'s Orchard", { name: view.names[index] }));

function orchard(pieces, index) {
  const { view } = pieces, cards = view.orchards[index], points = view.stats.points[index], title = orchardName(view, index);
  // The printed game keeps rivals' Orchards covered until the end.
  const open = view.cooperative || index === view.viewer || view.result || view.teams[teamOf(view, index)]?.includes(view.viewer);
  const reading = open
    ? { title: sized(sayCount("{title}, {n} point", "{title}, {n} points", points, { title }), cards.length), lines: pieces.why("score", index), cards }
    : { title: sized(title, cards.length), lines: [say("It stays covered until the game ends.")] };
  const number = open ? points : cards.length, unit = open ? sayCount("pt", "pts", number) : sayCount("card", "cards", number);
  const tree = el("img", { src: "/static/orchard.svg", alt: "" });
  return holding(pieces.piece("orchard", `orchard:${index}`, reading, tree, el("span", el("b", number), " ", unit), open && pieces.mark("score", index)), cards);
}

// The cards that the player knows in the Burrow, each numbered by when it will be drawn.
function seen(pieces) {
  const { ordering } = pieces.state;
  return pieces.view.looked.map(({ card, depth }) => {
    const number = ordering ? ordering.placed[card.handle] : depth + 1;
    const place = number ? say("number {n} in the Burrow", { n: number }) : say("in the Burrow");
    return pieces.card(card, place, { both: true, number });
  });
}

// The hand, after the cards that are on the move, that a move names in a pile, or that were looked at, and the player's own piles.
function rack(pieces, moves) {
  const { view } = pieces, named = new Set(moves.flatMap((move) => move.cards));
  const handName = (player) => sayHeading("{name}'s hand", { name: view.names[player] });
  const closed = [
    [say("The discard pile"), view.discard],
    [say("The supply"), view.supply],
    [say("The Burrow's top"), view.burrow_top && !view.looked.some(({ depth }) => !depth) ? [view.burrow_top] : []],
    ...view.orchards.map((cards, index) => [orchardName(view, index), cards]),
    ...view.hands.map((cards, player) => [handName(player), player === view.viewer ? [] : cards]),
    ...view.piles.map((pile) => [pieces.pileName(pile), pile.cards.filter((card) => !laidOut(view, pile).includes(card))]),
  ].map(([title, cards]) => [title, cards.filter((card) => named.has(card.handle))]);
  const groups = [[say("On the move"), view.lifted], ...closed]
    .filter(([, cards]) => cards.length)
    .map(([title, cards]) => [title, cards.map((card) => pieces.card(card, title, { both: true }))]);
  if (view.looked.length) groups.push([say("Seen in the Burrow"), seen(pieces)]);
  if (view.viewer === null) return groups;
  for (const pile of view.piles.filter((one) => isAtHand(view, one))) {
    groups.push([pile.name, pile.cards.map((card) => pieces.card(card, pieces.pileName(pile)))]);
  }
  const hand = view.hands[view.viewer].map((card) => pieces.card(card, say("in your hand"), { side: card.weapon ? "weapon" : "rabbit" }));
  return [...groups, [pieces.guide.test ? handName(view.viewer) : say("Your hand"), hand.length ? hand : [el("span.slot", say("empty"))]]];
}
