// Follows the game and sends clicks. It knows no rule: the server lists the legal moves.
import { narrow, tokensOf } from "./choosing.js";
import { $, draw, el, glide } from "./drawing.js";
import { fold } from "./fold.js";

const STEP = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 330;
const LOST = "The server does not answer. Trying again…";
const catalog = await (await fetch("catalog")).json();
let view = null, moves = [], clicked = [], since = 0, verdict = "";

function button(label, classes, onclick) {
  return Object.assign(el("button", classes, label), { onclick });
}

function offer() {
  const { fitting, complete, always, clickable } = narrow(moves, clicked);
  for (const node of document.querySelectorAll("[data-token]")) {
    node.classList.toggle("clickable", clickable.has(node.dataset.token));
    node.classList.toggle("clicked", clicked.includes(node.dataset.token));
  }
  // The list of attacks is long, and their cards are all on the table.
  const brief = view.decision?.kind === "action";
  const listed = brief ? fitting.filter((move) => !["use", "super"].includes(move.verb)) : fitting;
  const buttons = [...new Set([...complete, ...listed, ...always])].map((move) => {
    const label = move.label.replaceAll(/ RabbitZ|RabbitZ /g, "");
    return button(label, complete.includes(move) ? "move go" : "move", () => play(move));
  });
  if (clicked.length) buttons.push(button("Clear", "quiet", () => choose([])));
  if (moves.length > 1) buttons.push(button("Hint", "quiet", hint));
  $("moves").replaceChildren(...buttons);
  const attacks = brief && !complete.length && listed.length < fitting.length ? " To attack, click a weapon or your Robot, and its targets." : "";
  const waiting = view.decision ? `Waiting for ${view.names[view.decision.player]}…` : verdict;
  $("prompt").textContent = moves.length ? view.decision.prompt + attacks : waiting;
  document.body.dataset.state = view.result ? "over" : moves.length ? "deciding" : "waiting";
}

function choose(tokens) {
  clicked = tokens;
  offer();
}

async function play(move) {
  const [open, at] = [moves, view.decision.id];
  moves = [];
  choose([]);
  const reply = await fetch("move", { method: "POST", body: JSON.stringify({ move: move.text, at }) }).catch(() => null);
  $("notice").textContent = reply?.ok ? "" : await reply?.text() ?? "The server does not answer.";
  if (!reply?.ok && view.decision?.id === at) {
    moves = open;
    offer();
  }
}

async function hint() {
  const reply = await fetch("hint");
  const text = reply.ok && (await reply.json());
  const move = moves.find((m) => m.text === text);
  if (!move) return;
  choose(tokensOf(move));
  $("notice").textContent = `Hint: ${move.label}`;
}

document.addEventListener("click", ({ target }) => {
  const token = target.closest(".clickable, .clicked")?.dataset.token;
  if (!token) return;
  choose(clicked.includes(token) ? clicked.filter((other) => other !== token) : [...clicked, token]);
  const { fitting, complete } = narrow(moves, clicked);
  if (fitting.length === 1 && complete.length === 1) play(complete[0]);
});

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const entry = catalog[target.closest?.("[data-entry]")?.dataset.entry];
    const lines = entry?.text.length ? entry.text : ["No ability."];
    if (entry) $("about").replaceChildren(el("b", "", entry.name), ...lines.map((line) => el("p", "", line)));
  });
}

async function show(state) {
  if (state.trouble) $("notice").textContent = state.trouble;
  if (view && !state.events.length) return;
  moves = [];
  if (view) choose([]);
  for (const event of state.events) {
    since = event.index + 1;
    if (event.type === "ended") verdict = event.text;
    if (event.type !== "asked") $("log").prepend(el("li", event.type, event.text));
    if (!view || !STEP || document.hidden) continue;
    fold(view, event);
    const pause = { moved: STEP, attacked: STEP, ability_used: STEP, turn_started: STEP }[event.type] ?? 0;
    await glide(() => draw(view, catalog), pause);
  }
  ({ view, moves } = state);
  draw(view, catalog);
  choose([]);
}

while (!view?.result) {
  const reply = await fetch(`state?since=${since}`).catch(() => null);
  if (reply?.ok) {
    if ($("notice").textContent === LOST) $("notice").textContent = "";
    await show(await reply.json());
  } else {
    $("notice").textContent = LOST;
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}
