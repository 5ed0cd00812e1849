// Applies one event to a view, so that the table can be drawn while cards are on their way.
// What this leaves out is put right by the view that comes with the last event.

const pile = (view, { zone, seat }) => (seat === null ? view[zone] : view[`${zone}s`][seat]);

export function fold(view, event) {
  if (event.type === "turn_started") {
    Object.assign(view, { turn: event.player, final_round: event.final_round });
  } else if (event.type === "robot_flipped") {
    view.charged[event.path] = event.charged;
  } else if (event.type === "asked") {
    view.stats = event.stats;
  } else if (event.type === "moved") {
    if (event.origin.zone === "burrow") {
      Object.assign(view, { burrow: view.burrow - 1, burrow_top: event.burrow_top });
    } else {
      const origin = pile(view, event.origin);
      origin.splice(origin.findIndex((card) => card.handle === event.card.handle), 1);
    }
    pile(view, event.to).splice(event.slot, 0, event.card);
  }
}
