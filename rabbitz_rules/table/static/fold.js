// Applies one event to a view, so that the table can be drawn while cards are on their way.
// What this leaves out is put right by the view that comes with the last event.

function pile(view, { zone, seat, pile: id }) {
  if (zone === "pile") return view.piles.find((one) => one.id === id && one.owner === seat).cards;
  return seat === null ? view[zone] : view[`${zone}s`][seat];
}

function move(view, { card, origin, to, slot, burrow_top }) {
  const others = ({ handle }) => handle !== card.handle;
  for (const [place, change] of [[origin, -1], [to, 1]]) {
    if (place.zone === "burrow") {
      Object.assign(view, { burrow: view.burrow + change, burrow_top, looked: [] });
    } else {
      const cards = pile(view, place);
      cards.splice(0, cards.length, ...cards.filter(others));
      if (place === to) cards.splice(slot, 0, card);
    }
  }
}

function mark(view, { counter, count, card, player }) {
  const others = view.counters.filter((one) => one.counter !== counter || one.card !== card || one.player !== player);
  view.counters = count ? [...others, { counter, count, card, player }] : others;
}

function shuffle(view, { place, cards, burrow_top }) {
  if (place) pile(view, place).splice(0, Infinity, ...cards);
  else Object.assign(view, { burrow_top, looked: [] });
}

const FOLDS = {
  moved: move,
  marked: mark,
  turn_started: (view, { player, final_round }) => Object.assign(view, { turn: player, final_round }),
  robot_flipped: (view, { path, charged }) => (view.charged[path] = charged),
  shuffled: shuffle,
  granted: (view, { grant }) => view.grants.push(grant),
  lost: (view, { player }) => view.out.push(player),
  asked: (view, { stats, counters, grants, looked, piles, order }) => Object.assign(view, { stats, counters, grants, looked, piles, order }),
};

export const fold = (view, event) => FOLDS[event.type]?.(view, event);
