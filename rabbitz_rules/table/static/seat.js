// A seat's page. It follows the game and knows no rule: the server lists the moves and explains them.
import { drawBoard } from "./board.js";
import { drawCompany } from "./company.js";
import { offer, tap } from "./controls.js";
import { openDialog, showCard, showPile, showRules, showVerdict } from "./dialogs.js";
import { $, el, kept, paragraphs, twinOf, update } from "./dom.js";
import { fold } from "./fold.js";
import { clearLog, keepingPlace, narrate } from "./log.js";
import { fit, glide, shake, showOwnPath, spotlight, tumble } from "./motion.js";
import { ask, attempt, follow } from "./net.js";
import { announce, notify } from "./notices.js";
import { Pieces } from "./pieces.js";
import { say } from "./text.js";

const STEP = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 340;
const PACED = [
  "moved", "attacked", "ability_used", "turn_started", "rolled", "roll_adjusted", "marked", "granted", "cancelled",
  "revealed", "guessed", "turns_changed",
];
const LONGEST_REPLAY = 80; // events; a page that is further behind jumps to the present
const UNFINISHED = `unfinished ${location.pathname.slice(1, 5)}`; // the game whose end this link has not seen
let shown, guide, pieces, roll = [], since = 0, reading = null;
// The page stays with its game, even after another is dealt, until the player has read the result.
let wanted = kept("localStorage")[UNFINISHED] ?? "";

function draw(state) {
  const focused = document.activeElement;
  pieces = new Pieces(state, guide, roll);
  drawBoard(pieces, state.moves);
  offer(state, pieces);
  fit();
  read(reading);
  if (!focused.isConnected) (twinOf(focused) ?? $("prompt")).focus();
}

function read(token) {
  const found = pieces.readings.get(token);
  reading = found ? token : null;
  const { title, lines, picture } = found ?? introduction();
  const zoom = picture && el("button.zoom", { "aria-label": say("Enlarge {card}", { card: title }), onclick: () => showCard(found) }, el("img", { src: picture, alt: "" }));
  update($("reader"), zoom, el("div", { tabindex: 0 }, el("h2", title), paragraphs(lines)));
  // Long text is set closer. The reader must not grow, or the cards would move under the finger.
  const text = $("reader").lastChild;
  $("reader").className = "";
  if (text.scrollHeight > text.clientHeight) $("reader").className = "dense";
}

// What a question is about, so that the player has its text in view.
function subject({ decision: { card, source }, lifted }) {
  const likely = [lifted.length === 1 && `card:${lifted[0].handle}`, `card:${card}`, `source:${source}`];
  return likely.find((token) => pieces.readings.has(token));
}

function introduction() {
  if (!guide.test) return { title: say("The goal"), lines: [guide.goal, guide.turn, say("Tap any card to read it.")] };
  const moves = guide.test.moves.join(", ");
  return { title: guide.test.name, lines: [say("You play every seat."), moves ? say("The test's moves: {moves}.", { moves }) : say("The test makes no move.")] };
}

function tell(event, state) {
  narrate(event, state, guide.untold);
  since = event.index + 1;
  if (event.type === "rolled") roll = roll.at(-1)?.type === "rolled" && roll.at(-1).index === event.index - 1 ? [...roll, event] : [event];
  if (event.type === "roll_adjusted") roll = [...roll, event];
  if (isTurnedUp(event, state.view)) reading = `card:${event.card.handle}`;
}

// Whether a side card comes out of a pile that nobody sees, and the viewer now sees it.
function isTurnedUp({ type, card, origin, to }, { piles }) {
  const unseen = (place) => piles.some(({ id, seen_by }) => id === place.pile && seen_by === "nobody");
  return type === "moved" && card.up === "side_card" && card.rabbit !== null && unseen(origin) && !unseen(to);
}

// The pictures of what an event shows to the viewer.
function news(event) {
  const cards = isTurnedUp(event, pieces.view) ? [event.card] : event.type === "revealed" ? event.cards : [];
  return cards.flatMap((card) => ["rabbit", "weapon"].filter((side) => card[side]).map((side) => pieces.side(card, side).picture));
}

async function replay(state) {
  const afresh = state.log !== shown?.log; // a new game, a take-back or a restart
  if (afresh || !STEP || state.events.length > LONGEST_REPLAY) {
    return keepingPlace(() => {
      if (afresh) clearLog();
      if (afresh) roll = [];
      for (const event of state.events) tell(event, state);
    });
  }
  const view = structuredClone(shown.view);
  for (const [n, event] of state.events.entries()) {
    keepingPlace(() => tell(event, state));
    if (document.hidden) continue;
    fold(view, event);
    if (!PACED.includes(event.type) || (event.type === "rolled" && state.events[n + 1]?.type === "rolled")) continue;
    const moment = { ...shown, view, moves: [], ordering: null, verdict: null, busy: true, happening: event.text };
    const moving = glide(() => draw(moment), STEP);
    if (event.type !== "moved") shake(event.targets ?? [event.card?.handle ?? event.card ?? event.grant?.card], STEP);
    await Promise.all([moving, event.type === "rolled" && tumble(3 * STEP), spotlight(news(event), 5 * STEP)]);
  }
}

function begin() {
  [shown, reading] = [null, null];
  clearLog();
  $("dialog").close();
  announce("caveat");
  announce("caveat", guide.caveat);
  $("restart").hidden = !guide.test;
  document.body.classList.toggle("trial", Boolean(guide.test));
}

async function show(state) {
  const first = !guide;
  if (state.edition !== shown?.edition) guide = await ask(`guide?game=${state.game}`);
  if (state.game !== shown?.game) begin();
  if (wanted !== null || !state.verdict) wanted = state.game;
  notify("trouble", state.trouble, () => attempt(() => ask("retry", {})));
  await replay(state);
  const before = shown;
  const asked = state.moves.length && state.view.decision.id !== before?.view.decision?.id;
  shown = state;
  document.body.classList.toggle("watching", state.view.viewer === null);
  document.body.classList.toggle("followed", state.followed);
  $("again").textContent = state.followed ? say("Join the next game") : say("Play again");
  drawCompany(state);
  draw(state);
  if (asked) {
    read(subject(state.view) ?? reading);
    showOwnPath();
  }
  document.title = state.moves.length ? say("Your move · RabbitZ & Robots") : "RabbitZ & Robots";
  const resultIsOpen = $("dialog").open && $("dialog").querySelector("table");
  if (state.verdict && (!before?.verdict || (resultIsOpen && state.followed !== before.followed))) showResult();
  else if (!state.verdict && resultIsOpen) $("dialog").close();
  else if (first && !guide.test && kept("localStorage").taught !== guide.title) showRules(guide);
  if (guide.test) return;
  kept("localStorage").taught = guide.title;
  if (state.verdict) delete kept("localStorage")[UNFINISHED];
  else kept("localStorage")[UNFINISHED] = state.game;
}

function showResult() {
  const playing = shown.view.viewer !== null || shown.followed;
  showVerdict(shown, pieces, playing && el("button.primary", { onclick: again }, $("again").textContent));
}

// Whoever presses first deals the next game, and the others join it.
function again() {
  const { game } = shown;
  $("dialog").close();
  attempt(async () => {
    await ask("again", { game });
    wanted = null;
    refresh();
  });
}

for (const area of [$("board"), $("rack")]) {
  const tokenAt = ({ target }) => target.closest("button[data-token]")?.dataset.token;
  area.onpointermove = (event) => event.pointerType === "mouse" && tokenAt(event) && tokenAt(event) !== reading && read(tokenAt(event));
  area.addEventListener("focusin", (event) => tokenAt(event) && read(tokenAt(event)));
  area.onclick = (event) => {
    const token = tokenAt(event), lane = event.target.closest(".lane")?.querySelector(".track").dataset.token;
    if (token) read(token);
    if (pieces?.readings.get(token)?.cards) showPile(pieces.readings.get(token), pieces);
    else if (token || lane) tap(token ?? lane, lane);
  };
}
$("again").onclick = $("restart").onclick = again;
$("result").onclick = showResult;
$("rules").onclick = () => guide && showRules(guide);
$("history").onclick = () => {
  openDialog(say("What has happened"), el("div.log", [...$("log").children].map((line) => line.cloneNode(true))));
  $("dialog-body").scrollTop = $("dialog-body").scrollHeight;
};
// Only the tab that came from the host's pages knows the way back.
const { back } = kept("sessionStorage");
if (back) Object.assign($("back"), { href: back, hidden: false });

const refresh = follow("state", () => ({ since, game: wanted ?? "", log: shown?.log ?? "" }), show);
