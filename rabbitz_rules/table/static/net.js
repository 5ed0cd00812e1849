// Talks to the server. Whatever fails gets a message, and a way to try again.
import { $, el, sleep } from "./dom.js";

const TIMEOUT = 30_000; // longer than the server ever keeps a request waiting
const PAUSE = 2000;
const notices = new Map();

// Shows a message under a key, or with no text takes that key's message away.
export function notify(key, text, retry) {
  if (notices.get(key)?.firstChild.textContent === text) return;
  notices.get(key)?.remove();
  notices.delete(key);
  if (!text) return;
  const close = () => notify(key);
  const again = retry && el("button", { onclick: () => { close(); retry(); } }, "Try again");
  const dismiss = el("button.quiet", { onclick: close, "aria-label": "Dismiss" }, "×");
  notices.set(key, el("div", el("p", text), again, dismiss));
  $("notices").append(notices.get(key));
}

// Gets JSON, or with a body posts it. A failure is thrown, with a message for the player.
export async function ask(address, body, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  let reply, text;
  try {
    reply = await fetch(address, { ...posting, signal: stop.signal });
    text = await reply.text();
  } catch {
    throw new Error("The table does not answer. Is it still running, and are you on its network?");
  } finally {
    clearTimeout(timer);
  }
  if (reply.status >= 500) throw new Error(`The table could not do that (error ${reply.status}).`);
  if (!reply.ok) throw Object.assign(new Error(text), { refused: true });
  return text ? JSON.parse(text) : null;
}

// Runs something that the player asked for. A refusal would only be repeated, so it gets no retry.
export async function attempt(work) {
  notify("attempt");
  try {
    await work();
  } catch (error) {
    notify("attempt", error.message, !error.refused && (() => attempt(work)));
  }
}

// Shows every change of `route` for as long as the page is open. Gives a way to ask again at once.
export function follow(route, query, show) {
  let seen = "", wake, waiting, hurried;
  const hurry = () => {
    hurried = true;
    waiting?.abort();
    wake?.();
  };
  const rest = () => Promise.race([sleep(PAUSE), new Promise((resolve) => (wake = resolve))]);
  // A browser has six connections for all its tabs, so a hidden tab must not keep one waiting.
  document.addEventListener("visibilitychange", hurry);
  (async () => {
    for (;;) {
      const parameters = new URLSearchParams({ ...query(), seen: document.hidden || hurried ? "" : seen });
      [hurried, waiting] = [false, new AbortController()];
      try {
        const state = await ask(`${route}?${parameters}`, null, waiting);
        await show(state);
        seen = state.version;
        notify("follow");
        if (document.hidden) await rest();
      } catch (error) {
        if (hurried) continue;
        seen = "";
        notify("follow", error.message, hurry);
        await rest();
      }
    }
  })();
  return hurry;
}

// A picture that fails is asked for again when the player says so.
addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLImageElement)) return;
  notify("pictures", "Some pictures did not load.", () => {
    for (const image of document.images) if (!image.naturalWidth) image.src = image.getAttribute("src");
  });
}, true);
