// Choosing a move and confirming it. Nothing but the Confirm button ever plays one.
import { isAttack, narrow, spareWeapons, tokensOf } from "./choosing.js";
import { openDialog } from "./dialogs.js";
import { $, el, update } from "./dom.js";
import { ask, attempt } from "./net.js";
import { notify } from "./notices.js";
import { letter, say } from "./text.js";

const LONG_PROMPT = 120; // characters; one that quotes a whole card is set closer
let state = { moves: [] }; // the server's latest, with no moves while there is nothing to decide
let pieces; // what is drawn
let chosen = []; // tokens, which always fit some move
let picked = null; // the move that was chosen by its button, not by its cards
let remark = null; // { text, refused, read }: a refusal or a hint, and the token that was only read

const sameQuestion = (one, other) => one.game === other.game && one.view?.decision?.id === other.view?.decision?.id;

export function offer(next, drawn) {
  const same = sameQuestion(next, state);
  [state, pieces] = [next, drawn];
  if (!same) notify("attempt"); // whatever failed was meant for the question before
  if (same && next.moves.length) draw();
  else choose([]);
}

function choose(tokens, move = null, said = null) {
  [chosen, picked, remark] = [tokens, move, said];
  draw();
}

const pick = (move, said) => choose(tokensOf(move), move, said);
const fits = (tokens) => narrow(state.moves, tokens).fitting.length > 0;
const attacking = () => ["action", "attack"].includes(state.view.decision?.kind);
const kindOf = (token) => token.split(":")[0];
const numberOf = (token) => Number(token.split(":")[1]);
const isPlace = (token) => ["path", "player"].includes(kindOf(token));

function ready() {
  const { complete } = narrow(state.moves, chosen);
  const move = picked ?? (complete.length === 1 && complete[0]);
  return state.moves.find(({ text }) => text === move.text);
}

// What a token is for in an attack: a tool to attack with, a target, or nothing.
function role(token) {
  const { view } = state, among = (cards) => cards.some((card) => token === `card:${card.handle}`);
  if (among(view.hands[view.viewer]) || kindOf(token) === "robot") return "tool";
  return among(view.paths.flat()) ? "target" : null;
}

// What a tap would add to the choice. A move that is whole takes further targets, but nothing else.
function glowing() {
  const open = [...narrow(state.moves, chosen).open].filter((token) => !pieces.isPlaced(token));
  const move = ready();
  return new Set(move ? open.filter((token) => isAttack(move) && role(token) === "target") : open);
}

// The choice that a piece would make in place of the present one, keeping what it can.
function instead(token) {
  const sort = (one) => (attacking() && role(one)) || kindOf(one);
  return [[...chosen.filter((other) => sort(other) !== sort(token)), token], [token]].find(fits);
}

// A piece is tapped. One that glows joins the choice. Any other is only read, until a second tap.
export function tap(token, lane) {
  if (!state.moves.length || pieces.isPlaced(token)) return;
  if (chosen.includes(token)) return choose(chosen.filter((other) => other !== token));
  // A tap anywhere on a lane also stands for its path.
  const meant = [token, lane].find((one) => one && fits([one]));
  if (chosen.includes(meant)) return;
  if (glowing().has(meant) || (meant && !ready() && fits([...chosen, meant]))) return choose([...chosen, meant]);
  if (meant && (token === lane || token === remark?.read)) return choose(instead(meant));
  const next = meant && say("Tap it again to choose it instead.");
  if (ready()?.verb === "play" && (token === lane || role(token) === "target")) {
    const first = say("Press Confirm first. You are then asked for whatever it needs.");
    return choose(chosen, picked, { text: [first, next].filter(Boolean).join(" "), read: token });
  }
  choose(chosen, picked, { text: next, read: token });
  explain(token, lane, meant && say("To start afresh with this piece, tap it again."));
}

// Asks the server why a piece makes no move with those that are chosen.
function explain(token, lane, advice) {
  const others = chosen.filter((other) => attacking() && (role(token) === "target" || role(other) === "target"));
  const tokens = [...others, token];
  if (fits(tokens) || (attacking() && !tokens.some((one) => role(one) === "tool"))) return;
  const numbers = (kind) => tokens.filter((one) => kindOf(one) === kind).map(numberOf);
  const asked = remark;
  attempt(async () => {
    const text = await ask("why", { cards: numbers("card"), robot: numbers("robot")[0], path: lane && numberOf(lane) });
    if (!text || remark !== asked) return;
    choose(chosen, picked, { text: [text, advice].filter(Boolean).join(" "), refused: token, read: token });
  });
}

function instruction() {
  const { fitting, open, complete } = narrow(state.moves, chosen), roles = [...open].map(role);
  const attacks = fitting.filter(isAttack);
  if (complete.length > 1) return say("Choose which of these you mean.");
  if (!attacks.length && [...open].some((token) => kindOf(token) === "card")) return say("Tap a card that glows.");
  if (!attacks.length) return chosen.length && open.size ? say("Now choose where it goes.") : "";
  if (chosen.some((token) => role(token) === "target")) {
    return chosen.some((token) => role(token) === "tool") ? say("That is not enough yet. Add a card that glows.") : say("Now tap what to attack it with.");
  }
  if (chosen.length && roles.includes("target")) return say("Now tap the RabbitZ to hit.");
  const [weapon, robot] = ["use", "super"].map((verb) => attacks.some((move) => move.verb === verb));
  if (!robot) return say("To attack, tap a weapon, then its targets.");
  if (state.view.cooperative) return weapon ? say("To attack, tap a weapon or a Robot, then its targets.") : say("To attack, tap a Robot, then its targets.");
  return weapon ? say("To attack, tap a weapon or your Robot, then its targets.") : say("To attack, tap your Robot, then its targets.");
}

function waste(move) {
  const spare = spareWeapons(state.moves, move);
  if (!spare.length) return null;
  if (spare.length > 1) return say("One of these weapons is enough. Tap the one that you want to keep.");
  return say("You do not need {weapon}. Tap it to keep it.", { weapon: pieces.readings.get(spare[0][0]).name });
}

// The moves that get a button. The others are made of cards, which are tapped where they lie.
function buttons(move) {
  const { complete } = narrow(state.moves, chosen), acting = state.view.decision?.kind === "action";
  const plain = (one) => !one.cards.length && !tokensOf(one).some(isPlace);
  const laid = (one) => [...state.view.areas, ...state.view.piles.map((pile) => pile.cards)].flat().some((card) => one.cards.includes(card.handle));
  const listed = state.moves.filter((one) =>
    plain(one) || (one.verb === "play" && (!acting || one.free || laid(one))) || (complete.length > 1 && complete.includes(one)));
  const places = [...new Set(state.moves.flatMap(tokensOf).filter(isPlace))].sort();
  const choice = (token, label, pressed, onclick) =>
    el("button.choice", { "data-token": `choice:${token}`, "aria-pressed": String(pressed), onclick }, label);
  return [
    ...(places.length > 1 || !state.moves.some((one) => one.cards.length) ? places : []).map((token) =>
      choice(token, placeName(token), chosen.includes(token), () => tap(token, token))),
    ...listed.map((one) => choice(one.text, [pieces.guide.cards[one.guess]?.name ?? one.label, one.free && el("small", say("free"))], one === move, () => (one === ready() ? choose([]) : pick(one)))),
  ];
}

function placeName(token) {
  const index = numberOf(token);
  return kindOf(token) === "path" && state.view.cooperative ? say("Path {letter}", { letter: letter(index) }) : state.view.names[index];
}

function prompt() {
  const { view: { decision, names, viewer }, moves, ordering } = state;
  if (state.verdict) return state.verdict.headline;
  if (!moves.length && decision && decision.player !== viewer && !state.busy) return say("Waiting for {name}…", { name: names[decision.player] });
  // A screen reader has the events from the log already.
  if (!moves.length) return el("span", { "aria-hidden": "true" }, state.happening ?? say("One moment…"));
  let question = decision.prompt;
  if (state.passing) question = say("Choose an action."); // the status tells what passing will do
  if (ordering) question = say("Which card will be number {n} in the Burrow?", { n: ordering.next });
  return pieces.guide.test ? `${names[decision.player]}: ${question}` : question;
}

// What stands after the prompt, and whether it is a warning.
function status(move) {
  const { view: { decision, names }, moves, passing } = state;
  if (state.verdict) return [state.verdict.why];
  if (!moves.length) {
    const absent = decision && !state.busy && state.away.includes(decision.player) && !state.covered.includes(decision.player);
    return [absent ? say("{name} is away. The host can let a bot play the seat.", { name: names[decision.player] }) : ""];
  }
  if (remark?.text) return [remark.text, Boolean(remark.refused)];
  if (passing && !chosen.length && (!move || move.verb === "pass")) return [passing.text, passing.costs];
  if (move && waste(move)) return [waste(move), true];
  if (state.ordering) return [say("Number 1 is drawn first.")];
  return [move ? say("Press Confirm when you are ready.") : instruction()];
}

function draw() {
  const { moves, ordering } = state, move = ready(), open = glowing();
  for (const node of document.querySelectorAll("#board [data-token], #rack [data-token]")) {
    const { token } = node.dataset;
    node.classList.toggle("open", open.has(token));
    node.classList.toggle("chosen", chosen.includes(token));
    node.classList.toggle("refused", remark?.refused === token);
    if (node.matches("button") && (open.has(token) || chosen.includes(token))) node.setAttribute("aria-pressed", chosen.includes(token));
    else node.removeAttribute("aria-pressed");
    if (ordering && chosen.includes(token)) node.dataset.number = ordering.next;
    else if (ordering && !pieces.isPlaced(token)) delete node.dataset.number;
  }
  const [text, warns] = status(move);
  update($("prompt"), prompt());
  $("words").classList.toggle("long", $("prompt").textContent.length > LONG_PROMPT);
  update($("status"), text);
  $("status").className = warns ? "alarm" : "";
  update($("choices"), buttons(move));
  update($("confirm"), el("b", say("Confirm")), move && el("span", move.label));
  $("confirm").setAttribute("aria-disabled", !move);
  for (const id of ["hint", "list"]) $(id).setAttribute("aria-disabled", !moves.length);
  document.body.dataset.state = state.verdict ? "over" : state.busy ? "moving" : moves.length ? "deciding" : "waiting";
}

// A move names its question, so it is played once however often it is sent.
$("confirm").onclick = () => {
  const [move, meant, tokens] = [ready(), state, chosen];
  if (!move) return;
  attempt(async () => {
    const before = state, sending = { ...before, moves: [], busy: true };
    if (!sameQuestion(before, meant)) return;
    offer(sending, pieces);
    try {
      await ask("move", { move: move.text, at: meant.view.decision.id, game: meant.game });
    } catch (error) {
      if (!sameQuestion(state, meant)) return;
      if (state === sending) state = before;
      choose(tokens, move);
      throw error;
    }
  });
};

$("hint").onclick = () => state.moves.length && attempt(async () => {
  const asked = state;
  choose([], null, { text: say("Thinking…") });
  const text = await ask("hint").finally(() => choose(chosen, picked));
  const move = sameQuestion(state, asked) && state.moves.find((one) => one.text === text);
  if (move) pick(move, { text: say("Hint: {move}.", { move: move.label }) });
});

$("list").onclick = () => state.moves.length && openDialog(say("All your moves"), el("div.list", state.moves.map((move) =>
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
