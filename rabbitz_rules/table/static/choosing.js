// Narrows the legal moves by what has been chosen. A choice is a token, such as "card:12".

// What a move involves: groups of tokens, of which one in each group must be chosen. The first is the one that it names.
function needs(move) {
  const named = [...move.weapons, ...move.cards];
  const groups = move.alike.map((handles, index) => [...new Set([named[index], ...handles])].map((handle) => `card:${handle}`));
  if (move.robot !== null) groups.push([`robot:${move.robot}`]);
  if (move.player !== null) groups.push([`player:${move.player}`]);
  if (move.path !== null && ["send", "pick"].includes(move.verb)) groups.push([`path:${move.path}`]);
  return groups;
}

// The groups that are still open after these choices, or null if the move does not fit them.
function remaining(move, chosen) {
  const groups = needs(move);
  for (const token of chosen) {
    const index = groups.findIndex((group) => group.includes(token));
    if (index < 0) return null;
    groups.splice(index, 1);
  }
  return groups;
}

export const tokensOf = (move) => needs(move).map(([token]) => token);
export const isAttack = (move) => ["use", "super"].includes(move.verb);

// The groups of an attack's weapons that it would do as well without.
export function spareWeapons(moves, move) {
  if (move.weapons.length < 2) return [];
  const tokens = tokensOf(move);
  const enough = (rest) => narrow(moves, rest).complete.some(isAttack);
  return needs(move).slice(0, move.weapons.length).filter((_, index) => enough(tokens.filter((_, other) => other !== index)));
}

// The moves that fit the choices, those that they spell out in full, and what may be chosen next.
export function narrow(moves, chosen) {
  const fitting = moves.filter((move) => remaining(move, chosen));
  // The only card to send, or the only place to send one, goes without saying.
  const implied = ([token]) => moves.every((move) => move.verb === "send" && remaining(move, [token]));
  const wanted = fitting.flatMap((move) => remaining(move, chosen).filter((group) => !implied(group))).flat();
  return {
    fitting,
    complete: fitting.filter((move) => chosen.length && remaining(move, chosen).every(implied)),
    open: new Set(wanted.filter((token) => !chosen.includes(token))),
  };
}
