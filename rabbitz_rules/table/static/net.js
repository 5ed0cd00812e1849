// Talks to the server. Whatever fails gets a message, and a way to try again.
import { sleep } from "./dom.js";
import { noticeOf, notify } from "./notices.js";
import { language, say } from "./text.js";

const TIMEOUT = 30_000; // longer than the server ever keeps a request waiting
const PAUSE = 2000;
const SILENT = say("The table does not answer. Is it still running, and are you on its network?");

// Gets JSON, or with a body posts it. A failure is thrown, with a message for the player.
export async function ask(address, body, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  let reply, text;
  try {
    reply = await fetch(address, { ...posting, headers: { "Table-Language": language }, signal: stop.signal });
    text = await reply.text();
  } catch {
    throw new Error(SILENT);
  } finally {
    clearTimeout(timer);
  }
  if (reply.status >= 500) throw new Error(say("The table could not do that (error {status}).", { status: reply.status }));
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

// The table answers again, so no message may go on saying that it does not.
function reconnected() {
  const failed = noticeOf("attempt");
  if (failed?.text === SILENT) notify("attempt", say("The table is back, but your last step did not reach it."), failed.retry);
  noticeOf("pictures")?.retry();
}

// Shows every change of `route` for as long as the page is open. Gives a way to ask again at once.
export function follow(route, query, show) {
  let seen = "", wake, waiting, hurried, lost;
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
        if (lost) reconnected();
        lost = false;
        if (document.hidden) await rest();
      } catch (error) {
        if (hurried) continue;
        [seen, lost] = ["", true];
        notify("follow", error.message, hurry);
        await rest();
      }
    }
  })();
  return hurry;
}

// A picture that fails is asked for again when the player says so, or when the table is back.
addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLImageElement)) return;
  notify("pictures", say("Some pictures did not load."), () => {
    notify("pictures");
    for (const image of document.images) if (!image.naturalWidth) image.src = image.getAttribute("src");
  });
}, true);
