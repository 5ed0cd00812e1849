// Draws a view: the piles, a lane for each path, and the rack with the hand.
import { $, counted, el, letter, update } from "./dom.js";

const holding = (node, cards) => {
  node.dataset.holds = cards.map((card) => card.handle).join(" ");
  return node;
};

export function drawBoard(pieces, moves) {
  const { view } = pieces;
  update($("piles"), ...piles(pieces));
  update($("chips"), chips(pieces));
  update($("round"), `Round ${view.round}`);
  update($("lanes"), view.paths.map((_, path) => lane(pieces, path)), view.cooperative && camp(pieces));
  const groups = rack(pieces, moves);
  update($("rack"), groups.map(([title, cards]) => el("div.group", el("h2", title), el("div.row", cards))));
  $("rack").style.setProperty("--count", groups.flatMap(([, cards]) => cards).length + groups.length / 2);
  $("lanes").style.setProperty("--slots", Math.max(...view.paths.map((_, path) => spaces(view, path))));
  $("lanes").style.setProperty("--paths", view.paths.length);
  update($("stage"), view.result ? "Game over" : view.final_round && "Final round");
}

function piles(pieces) {
  const { view } = pieces;
  const stack = (name, count, top, reading) =>
    pieces.piece("pile", `pile:${name}`, reading, el("span.slot", top && pieces.image(top)), el("span", name, el("b", count)));
  const next = view.burrow_top && pieces.side(view.burrow_top, "rabbit");
  const burrow = { ...next, title: `The Burrow, ${counted(view.burrow, "card")}`, lines: [] };
  burrow.lines.push(`It is round ${view.round}.`, ...(next ? [`Next: ${next.title}.`, ...next.lines] : []));
  const discard = { title: `The discard pile, ${counted(view.discard.length, "card")}`, lines: [], cards: view.discard };
  return [
    stack("Burrow", view.burrow, view.burrow_top, burrow),
    holding(stack("Discard", view.discard.length, view.discard[0], discard), view.discard),
    pieces.roll && pieces.die(),
  ];
}

// What belongs to the whole table: the supply, the game's counters and the house rules.
function chips(pieces) {
  const { view: { supply }, guide } = pieces;
  const reading = { title: `The supply, ${counted(supply.length, "card")}`, lines: [], cards: supply };
  return [
    (guide.supply || supply.length > 0) && holding(pieces.piece("chip", "pile:Supply", reading, `Supply ${supply.length}`), supply),
    ...pieces.chips(null),
    ...guide.house_rules.map((id) => pieces.houseRule(id)),
  ];
}

const area = (pieces, index, place) => pieces.view.areas[index].map((card) => el("span.laid", pieces.card(card, place)));
const teamOf = (view, player) => view.teams.findIndex((team) => team.includes(player));

const spaces = (view, path) => Math.max(view.stats.path_length[path], view.paths[path].length);

function lane(pieces, path) {
  const { view } = pieces, cards = view.paths[path], name = pieces.pathName(path);
  const slots = Array.from({ length: spaces(view, path) }, (_, slot) =>
    el("div.slot", cards[slot] && pieces.card(cards[slot], `${letter(path)}${slot + 1} on ${name}`)));
  const track = el("div.track", { "data-token": `path:${path}` }, el("span.letter", { "aria-hidden": "true" }, letter(path)), slots);
  const own = !view.cooperative, classes = [own && path === view.turn && ".active", own && view.out.includes(path) && ".out"];
  return el(`section.lane${classes.filter(Boolean).join("")}`, { "aria-label": name },
    own && seat(pieces, path), el("div.way", track, pieces.robot(path), own && orchard(pieces, path)));
}

// What the players of a cooperative game have in common.
function camp(pieces) {
  const seats = pieces.view.names.map((_, player) => seat(pieces, player));
  return el("section.camp", { "aria-label": "The players and the Orchard" }, seats,
    el("div.area", area(pieces, 0, "laid on the table")), orchard(pieces, 0));
}

function seat(pieces, player) {
  const { view } = pieces, name = view.names[player], hand = view.hands[player], mine = player === view.viewer;
  const going = view.result ? view.result.winners.includes(player) && "Winner" : view.finished.includes(player) && "Done";
  const status = view.out.includes(player) ? "Out" : going, team = teamOf(view, player) + 1;
  const partners = team ? [`Team ${team} is ${view.teams[team - 1].map((member) => view.names[member]).join(" and ")}.`] : [];
  const holds = `${counted(hand.length, "card")} in hand. The hand limit is ${view.stats.hand_limit[player]}.`;
  const where = [mine && "you", team && `team ${team}`, player === view.turn && "whose turn it is", status].filter(Boolean).join(", ");
  const plate = pieces.piece(player === view.turn ? "name.active" : "name", `player:${player}`,
    { title: name, where, lines: [holds, ...partners] },
    team > 0 && el(`b.team.team-${team}`, team), el("span", name), mine && el("small", "you"));
  const fan = !mine && hand.length > 0 && pieces.piece("fan", `hand:${player}`,
    { title: `${name}'s hand, ${counted(hand.length, "card")}`, lines: [], cards: hand, hand: true },
    hand.slice(0, 5).map((card) => pieces.image(card, card.weapon ? "weapon" : card.up)), hand.length > 5 && el("b", `+${hand.length - 5}`));
  return el("div.seat", plate, status && el("span.tag", status), fan && holding(fan, hand),
    !view.cooperative && area(pieces, player, `laid in front of ${name}`), pieces.chips(player));
}

function orchard(pieces, index) {
  const { view } = pieces, cards = view.orchards[index], points = view.stats.points[index];
  const title = view.cooperative ? "The Orchard" : `${view.names[index]}'s Orchard`, size = counted(cards.length, "card");
  // The printed game keeps rivals' Orchards covered until the end.
  const open = view.cooperative || index === view.viewer || view.result || view.teams[teamOf(view, index)]?.includes(view.viewer);
  const reading = open
    ? { title: `${title}, ${counted(points, "point")}, ${size}`, lines: [], cards }
    : { title: `${title}, ${size}`, lines: ["It stays covered until the game ends."] };
  const [number, unit] = (open ? counted(points, "pt") : size).split(" ");
  const tree = el("img", { src: "/static/orchard.svg", alt: "" });
  return holding(pieces.piece("orchard", `orchard:${index}`, reading, tree, el("span", el("b", number), " ", unit)), cards);
}

// The hand, after the cards that are on the move, that a move names in a pile, or that were looked at.
function rack(pieces, moves) {
  const { view } = pieces, named = new Set(moves.flatMap((move) => move.cards));
  const owner = (index) => (view.cooperative ? "The" : `${view.names[index]}'s`);
  const closed = [
    ["The discard pile", view.discard],
    ["The supply", view.supply],
    ["The Burrow's top", view.burrow_top && !view.looked.some(({ depth }) => !depth) ? [view.burrow_top] : []],
    ...view.orchards.map((cards, index) => [`${owner(index)} Orchard`, cards]),
    ...view.hands.map((cards, player) => [`${view.names[player]}'s hand`, player === view.viewer ? [] : cards]),
  ].map(([title, cards]) => [title, cards.filter((card) => named.has(card.handle))]);
  const groups = [["On the move", view.lifted], ...closed]
    .filter(([, cards]) => cards.length)
    .map(([title, cards]) => [title, cards.map((card) => pieces.card(card, title, { both: true }))]);
  const depth = (above) => (above ? `under ${counted(above, "card")} in the Burrow` : "on top of the Burrow");
  const seen = view.looked.map(({ card, depth: above }) => pieces.card(card, depth(above), { both: true }));
  if (seen.length) groups.push(["Seen in the Burrow", seen]);
  if (view.viewer === null) return groups;
  const hand = view.hands[view.viewer].map((card) => pieces.card(card, "in your hand", { side: card.weapon ? "weapon" : "rabbit" }));
  const title = `${pieces.guide.test ? `${view.names[view.viewer]}'s` : "Your"} hand`;
  return [...groups, [title, hand.length ? hand : [el("span.slot", "empty")]]];
}
