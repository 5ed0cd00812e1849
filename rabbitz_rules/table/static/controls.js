// Choosing a move and confirming it. Nothing but the Confirm button ever plays one.
import { isAttack, narrow, tokensOf } from "./choosing.js";
import { openDialog } from "./dialogs.js";
import { $, el, update } from "./dom.js";
import { ask, attempt } from "./net.js";

let state = { moves: [] }; // the server's latest, with no moves while there is nothing to decide
let pieces; // what is drawn
let chosen = []; // tokens
let picked = null; // the move that was chosen by its button, not by its cards
let remark = null; // { text, refused }: a refusal or a hint

export function offer(next, drawn) {
  const same = next.game === state.game && next.view.decision?.id === state.view?.decision?.id;
  [state, pieces] = [next, drawn];
  if (same && next.moves.length) draw();
  else choose([]);
}

function choose(tokens, move = null, said = null) {
  [chosen, picked, remark] = [tokens, move, said];
  draw();
}

const pick = (move, said) => choose(tokensOf(move), move, said);

function ready() {
  const { complete } = narrow(state.moves, chosen);
  const move = picked ?? (complete.length === 1 && complete[0]);
  return state.moves.find(({ text }) => text === move.text);
}

// What a token is for in an attack: a tool to attack with, a target, or nothing.
function role(token) {
  const { view } = state, among = (cards) => cards.some((card) => token === `card:${card.handle}`);
  if (among(view.hands[view.viewer]) || token.startsWith("robot:")) return "tool";
  return among(view.paths.flat()) ? "target" : null;
}

// A piece is tapped. It joins the choice if some move has both, or else starts a new one.
export function tap(token, lane) {
  if (!state.moves.length) return;
  const fits = (tokens) => narrow(state.moves, tokens).fitting.length > 0;
  if (chosen.includes(token)) return choose(chosen.filter((other) => other !== token));
  if (fits([...chosen, token])) return choose([...chosen, token]);
  if (["action", "attack"].includes(state.view.decision.kind) && role(token)) return object(token);
  // A tap anywhere on a lane also stands for its path.
  const meant = [token, lane].find((one) => one && fits([one]));
  const others = chosen.filter((other) => other.split(":")[0] !== meant?.split(":")[0]);
  if (meant) choose(fits([...others, meant]) ? [...others, meant] : [meant]);
}

// No move has this piece together with the others, so ask the server why.
function object(token) {
  const [tools, targets] = ["tool", "target"].map((wanted) => chosen.filter((other) => role(other) === wanted));
  if (role(token) === "target") {
    choose(tools.length ? chosen : [token]);
    return explain([...chosen, token], token);
  }
  const tried = [token, ...targets];
  choose(narrow(state.moves, tried).fitting.length ? tried : [token]);
  if (chosen !== tried) explain(tried, token);
}

function explain(tokens, culprit) {
  const numbers = (kind) => tokens.filter((token) => token.startsWith(kind)).map((token) => Number(token.split(":")[1]));
  const asked = chosen;
  attempt(async () => {
    const text = await ask("why", { cards: numbers("card"), robot: numbers("robot")[0] });
    if (text && chosen === asked) choose(chosen, picked, { text, refused: culprit });
  });
}

function instruction() {
  const { fitting, open, complete } = narrow(state.moves, chosen), roles = [...open].map(role);
  const attacks = fitting.filter(isAttack);
  if (complete.length > 1) return "Choose which of these you mean.";
  if (!attacks.length && [...open].some((token) => token.startsWith("card:"))) return "Tap a card that glows.";
  if (!attacks.length) return chosen.length && open.size ? "Now choose where it goes." : "";
  if (chosen.some((token) => role(token) === "target")) {
    return chosen.some((token) => role(token) === "tool") ? "That is not enough yet. Add a card that glows." : "Now tap what to attack it with.";
  }
  if (chosen.length && roles.includes("target")) return "Now tap the RabbitZ to hit.";
  const robot = state.view.cooperative ? "a Robot" : "your Robot";
  const tools = [attacks.some((move) => move.verb === "use") && "a weapon", attacks.some((move) => move.verb === "super") && robot];
  return `To attack, tap ${tools.filter(Boolean).join(" or ")}, then its targets.`;
}

// The moves that get a button. The others are made of cards, which are tapped where they lie.
function buttons(move) {
  const { complete } = narrow(state.moves, chosen), acting = state.view.decision?.kind === "action";
  const plain = (one) => !one.cards.length && !tokensOf(one).some(isPlace);
  const laid = (one) => state.view.areas.flat().some((card) => one.cards.includes(card.handle));
  const listed = state.moves.filter((one) =>
    plain(one) || (one.verb === "play" && (!acting || laid(one))) || (complete.length > 1 && complete.includes(one)));
  const places = [...new Set(state.moves.flatMap(tokensOf).filter(isPlace))].sort();
  const choice = (token, label, pressed, onclick) =>
    el("button.choice", { "data-token": `choice:${token}`, "aria-pressed": String(pressed), onclick }, label);
  return [
    ...(places.length > 1 || !state.moves.some((one) => one.cards.length) ? places : []).map((token) =>
      choice(token, placeName(token), chosen.includes(token), () => tap(token))),
    ...listed.map((one) => choice(one.text, one.label, one === move, () => (one === ready() ? choose([]) : pick(one)))),
  ];
}

const isPlace = (token) => /^(path|player):/.test(token);

function placeName(token) {
  const [kind, index] = token.split(":");
  return kind === "path" && state.view.cooperative ? pieces.pathName(Number(index)).replace("p", "P") : state.view.names[index];
}

function draw() {
  const { view, moves, passing } = state, move = ready(), { open } = narrow(moves, chosen);
  for (const node of document.querySelectorAll("#board [data-token], #rack [data-token]")) {
    const { token } = node.dataset;
    node.classList.toggle("open", open.has(token));
    node.classList.toggle("chosen", chosen.includes(token));
    node.classList.toggle("refused", remark?.refused === token);
    if (node.matches("button") && (open.has(token) || chosen.includes(token))) node.setAttribute("aria-pressed", chosen.includes(token));
    else node.removeAttribute("aria-pressed");
  }
  // A screen reader has the events from the log already.
  const happening = el("span", { "aria-hidden": "true" }, state.happening ?? "One moment…");
  const waiting = view.decision && view.decision.player !== view.viewer && !state.busy ? `Waiting for ${view.names[view.decision.player]}…` : happening;
  const asked = pieces.guide.test && view.decision ? `${view.names[view.decision.player]}: ` : "";
  update($("prompt"), state.verdict?.headline ?? (moves.length ? asked + view.decision.prompt : waiting));
  const warning = moves.length > 0 && !chosen.length && (!move || move.verb === "pass") && passing;
  const help = moves.length ? (move ? "Press Confirm when you are ready." : instruction()) : state.verdict?.why ?? "";
  update($("status"), remark?.text || warning || help);
  $("status").className = remark?.refused || (warning && !remark) ? "alarm" : "";
  update($("choices"), buttons(move));
  update($("confirm"), el("b", "Confirm"), move && el("span", move.label));
  $("confirm").setAttribute("aria-disabled", !move);
  for (const id of ["hint", "list"]) $(id).setAttribute("aria-disabled", !moves.length);
  document.body.dataset.state = state.verdict ? "over" : state.busy ? "moving" : moves.length ? "deciding" : "waiting";
}

$("confirm").onclick = () => {
  const [move, before, tokens] = [ready(), state, chosen];
  if (!move) return;
  attempt(async () => {
    const sending = { ...before, moves: [], busy: true };
    if (state === before) offer(sending, pieces);
    try {
      await ask("move", { move: move.text, at: before.view.decision.id, game: before.game });
    } catch (error) {
      if (state === sending) {
        state = before;
        choose(tokens, move);
      }
      throw error;
    }
  });
};

$("hint").onclick = () => state.moves.length && attempt(async () => {
  const asked = state.view.decision?.id;
  choose([], null, { text: "Thinking…" });
  const text = await ask("hint").finally(() => choose(chosen, picked));
  const move = state.view.decision?.id === asked && state.moves.find((one) => one.text === text);
  if (move) pick(move, { text: `Hint: ${move.label}.` });
});

$("list").onclick = () => state.moves.length && openDialog("All your moves", el("div.list", state.moves.map((move) =>
  el("button", { onclick() { $("dialog").close(); pick(move); $("confirm").focus(); } }, move.label))));

// The arrow keys go round whatever can be chosen now, and Escape drops the choice.
addEventListener("keydown", (event) => {
  if ($("dialog").open || event.altKey || event.metaKey || !state.moves.length) return;
  if (event.key === "Escape") return choose([]);
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || event.target.closest("#reader, #log")) return;
  const stops = [...document.querySelectorAll("button.open, button.chosen, .choice, #confirm")];
  stops.at((Math.max(stops.indexOf(document.activeElement), step > 0 ? -1 : 0) + step) % stops.length).focus();
  event.preventDefault();
});
