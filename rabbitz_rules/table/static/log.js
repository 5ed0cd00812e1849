// The log of what has happened, and the ticker with its latest lines.
import { $, el } from "./dom.js";
import { say } from "./text.js";

const TICKER = 12; // lines

// Changes the log. It follows its end, unless the player has scrolled up to read.
export function keepingPlace(change) {
  const log = $("log"), { scrollTop } = log;
  const atEnd = log.scrollHeight - scrollTop - log.clientHeight < 8;
  change();
  log.scrollTop = atEnd ? log.scrollHeight : scrollTop;
}

export function clearLog() {
  for (const id of ["log", "ticker"]) $(id).replaceChildren();
}

function add(kind, text) {
  for (const id of ["log", "ticker"]) $(id).append(el("p", { class: kind }, text));
  if ($("ticker").children.length > TICKER) $("ticker").firstChild.remove();
}

// A take-back leaves its line, unless a later one went back further.
export function narrate(event, { view, rewinds }, untold) {
  if (!untold.includes(event.type)) add(event.type, event.text);
  const last = rewinds.lastIndexOf(event.index + 1);
  if (last < 0 || !event.decision || rewinds.slice(last).some((index) => index <= event.index)) return;
  add("taken_back", say("{name} takes a move back.", { name: view.names[event.decision.player] }));
}
