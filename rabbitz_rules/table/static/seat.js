// A seat's page. It follows the game and knows no rule: the server lists the moves and explains them.
import { drawBoard } from "./board.js";
import { offer, tap } from "./controls.js";
import { openDialog, showCard, showPile, showRules, showVerdict } from "./dialogs.js";
import { $, el, kept, update } from "./dom.js";
import { fold } from "./fold.js";
import { fit, glide, shake, tumble } from "./motion.js";
import { ask, attempt, follow, notify } from "./net.js";
import { Pieces } from "./pieces.js";

const STEP = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 340;
const PACED = ["moved", "attacked", "ability_used", "turn_started", "rolled", "marked", "granted", "cancelled"];
const LONGEST_REPLAY = 80; // events; a page that is further behind jumps to the present
let shown, guide, pieces, roll, since = 0, reading = null, leaving = null;

function draw(state) {
  const focused = document.activeElement;
  pieces = new Pieces(state.view, guide, state.game, roll);
  drawBoard(pieces, state.moves);
  offer(state, pieces);
  fit();
  read(reading);
  if (focused.isConnected) return;
  // What had the focus has moved, or is gone.
  const twin = [...document.querySelectorAll("button[data-token]")].find((node) => node.dataset.token === focused.dataset.token);
  (twin ?? $("prompt")).focus();
}

function read(token) {
  const found = pieces.readings.get(token);
  reading = found ? token : null;
  const { title, lines, picture } = found ?? introduction();
  const zoom = picture && el("button.zoom", { "aria-label": `Enlarge ${title}`, onclick: () => showCard(found) }, el("img", { src: picture, alt: "" }));
  update($("reader"), zoom, el("div", { tabindex: 0 }, el("h2", title), lines.map((line) => el("p", line))));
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
  if (!guide.test) return { title: "The goal", lines: [guide.goal, guide.turn, "Tap any card to read it."] };
  return { title: guide.test.name, lines: [`You play every seat. The test's moves: ${guide.test.moves.join(", ") || "none"}.`] };
}

function narrate(event) {
  if (guide.untold.includes(event.type)) return;
  for (const id of ["log", "ticker"]) $(id).append(el("p", { class: event.type }, event.text));
  if ($("ticker").children.length > 12) $("ticker").firstChild.remove();
}

async function replay(state) {
  const lively = shown && STEP && state.events.length <= LONGEST_REPLAY;
  const view = lively && structuredClone(shown.view);
  for (const event of state.events) {
    narrate(event);
    since = event.index + 1;
    if (event.type === "rolled") roll = event;
    if (!lively || document.hidden) continue;
    fold(view, event);
    $("log").scrollTop = $("log").scrollHeight;
    if (!PACED.includes(event.type)) continue;
    const moving = glide(() => draw({ game: state.game, view, moves: [], busy: true, happening: event.text }), STEP);
    if (event.type !== "moved") shake(event.targets ?? [event.card?.handle ?? event.card ?? event.grant?.card], STEP);
    await Promise.all([moving, event.type === "rolled" && tumble(3 * STEP)]);
  }
  $("log").scrollTop = $("log").scrollHeight;
}

async function begin(state) {
  // Someone else may deal again while this player is still reading the result.
  if (shown?.verdict && !state.verdict && !leaving) {
    await new Promise((join) => {
      leaving = join;
      $("again").textContent = "Join the next game";
      if ($("dialog").querySelector("table")) showResult();
    });
  }
  guide = await ask("guide");
  [shown, roll, since, reading, leaving] = [null, null, 0, null, null];
  for (const id of ["log", "ticker"]) $(id).replaceChildren();
  $("dialog").close();
  $("again").textContent = "Play again";
  $("restart").hidden = !guide.test;
  document.body.classList.toggle("trial", Boolean(guide.test));
}

async function show(state) {
  const first = !guide;
  if (state.game !== shown?.game) await begin(state);
  notify("trouble", state.trouble, () => attempt(() => ask("retry", {})));
  await replay(state);
  const ended = state.verdict && !shown?.verdict;
  const asked = state.moves.length && state.view.decision.id !== shown?.view.decision?.id;
  shown = state;
  document.body.classList.toggle("watching", state.view.viewer === null);
  draw(state);
  if (asked) read(subject(state.view) ?? reading);
  document.title = `${state.moves.length ? "Your move · " : ""}RabbitZ & Robots`;
  if (ended) showResult();
  else if (first && !guide.test && kept("localStorage").taught !== guide.title) showRules(guide);
  if (!guide.test) kept("localStorage").taught = guide.title;
}

function showResult() {
  const playing = shown.view.viewer !== null || leaving;
  showVerdict(shown.verdict, playing && el("button.primary", { onclick: again }, $("again").textContent));
}

function again() {
  if (leaving) return leaving();
  $("dialog").close();
  attempt(async () => {
    leaving = () => {};
    await ask("again", {}).catch((error) => {
      leaving = null;
      throw error;
    });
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
  openDialog("What has happened", el("div.log", [...$("log").children].map((line) => line.cloneNode(true))));
  $("dialog-body").scrollTop = $("dialog-body").scrollHeight;
};
// Only the tab that came from the host's pages knows the way back.
const { back } = kept("sessionStorage");
if (back) Object.assign($("back"), { href: back, hidden: false });

follow("state", () => ({ since, game: shown?.game ?? "" }), show);
