// The messages at the top of a page. Each stands under a key, and those that are alike show as one.
import { $, el, update } from "./dom.js";
import { say } from "./text.js";

const notices = new Map();
const dismissed = new Map(); // the text that was last closed under each key

export const noticeOf = (key) => notices.get(key);

// Shows a fault, or with no text takes that key's message away.
export function notify(key, text, retry) {
  if (text && dismissed.get(key) === text) return;
  dismissed.delete(key);
  if (text) notices.set(key, { text, retry });
  else notices.delete(key);
  draw();
}

// Shows a message that is no fault. Its answers are pairs of a label and what it does.
export function announce(key, text, answers = []) {
  if (!text) return notify(key);
  if (dismissed.get(key) === text) return;
  notices.set(key, { text, answers });
  draw();
}

function notice(text, group) {
  const button = (label, onclick) => el("button", { onclick }, label);
  const [[, { answers }]] = group;
  const retries = group.map(([, { retry }]) => retry).filter(Boolean);
  const tryAgain = () => {
    for (const [key] of group) notify(key);
    for (const retry of retries) retry();
  };
  const dismiss = () => {
    for (const [key] of group) {
      notices.delete(key);
      dismissed.set(key, text);
    }
    draw();
  };
  return el("div", { class: answers && "calm" }, el("p", text),
    retries.length > 0 && button(say("Try again"), tryAgain),
    answers?.length ? answers.map((answer) => button(...answer)) : el("button.quiet", { onclick: dismiss, "aria-label": say("Dismiss") }, "×"));
}

function draw() {
  const texts = new Set([...notices.values()].map(({ text }) => text));
  update($("notices"), [...texts].map((text) => notice(text, [...notices].filter(([, one]) => one.text === text))));
}
