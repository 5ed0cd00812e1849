// The piles that a rule file declares: the table's above the paths, a player's by their name, and one's own by the hand.
import { el } from "./dom.js";
import { sayCount } from "./text.js";

const MOST_SPREAD = 4; // of a larger pile only the top card shows

const isKnown = (card) => Boolean(card.up === "side_card" ? card.rabbit : card.weapon);
const isSpread = ({ seen_by, cards }) => seen_by !== "nobody" && cards.length <= MOST_SPREAD;

export const isAtHand = (view, pile) => pile.owner !== null && pile.owner === view.viewer && pile.cards.length > 0 && isSpread(pile);

// The cards of a pile that lie on the board or by the hand, each by itself.
export function laidOut(view, pile) {
  if (isAtHand(view, pile)) return pile.cards;
  const seen = (card) => pile.seen_by === "everyone" || isKnown(card);
  return (isSpread(pile) ? pile.cards : pile.cards.slice(0, 1)).filter(seen);
}

// A pile's name and size, which open it, and the cards that can be seen.
function heap(pieces, pile) {
  const { id, name, owner, cards } = pile, title = pieces.pileName(pile), shown = laidOut(pieces.view, pile);
  const reading = { title: sayCount("{title}, {n} card", "{title}, {n} cards", cards.length, { title }), lines: [pieces.guide.piles[id]], cards };
  const covered = cards.find((card) => !shown.includes(card));
  const label = pieces.piece("label", `pile:${id}:${owner}`, reading,
    covered && !shown.length && pieces.image(covered), el("span", name), (covered || !cards.length) && el("b", cards.length));
  label.dataset.holds = cards.map((card) => card.handle).join(" ");
  return el("div.heap", label, shown.map((card) => pieces.card(card, title, { tile: true })));
}

// A player's piles, or with null the table's. Only the table's show while they are empty.
export const heaps = (pieces, owner) => pieces.view.piles
  .filter((pile) => pile.owner === owner && (owner === null || pile.cards.length) && !isAtHand(pieces.view, pile))
  .map((pile) => heap(pieces, pile));
