// Narrows the legal moves by what has been clicked. A click is a token such as "card:12".

// What a move involves: groups of tokens, and one token of each group must be clicked.
function needs(move) {
  const groups = move.alike.map((handles) => handles.map((handle) => `card:${handle}`));
  if (move.robot !== null) groups.push([`robot:${move.robot}`]);
  if (move.player !== null) groups.push([`player:${move.player}`]);
  if (move.path !== null && ["send", "pick"].includes(move.verb)) groups.push([`path:${move.path}`]);
  return groups;
}

// The groups that are still open after these clicks, or null if the move does not fit them.
function remaining(move, clicked) {
  const groups = needs(move);
  for (const token of clicked) {
    const index = groups.findIndex((group) => group.includes(token));
    if (index < 0) return null;
    groups.splice(index, 1);
  }
  return groups;
}

export function narrow(moves, clicked) {
  const fitting = moves.filter((move) => remaining(move, clicked));
  // When there is only one card to send, nobody should have to click it.
  const implied = (move) => move.verb === "send" && moves.every((m) => m.cards[0] === move.cards[0]);
  const open = (move) => remaining(move, clicked).filter(([token]) => !(implied(move) && token.startsWith("card:")));
  return {
    fitting,
    complete: fitting.filter((move) => clicked.length && !open(move).length),
    always: moves.filter((move) => !needs(move).length),
    clickable: new Set(fitting.flatMap((move) => open(move).flat())),
  };
}

export const tokensOf = (move) => needs(move).map(([token]) => token);
