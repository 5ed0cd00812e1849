// What passes between the people at a table: take-backs, and a bot that stands in for someone.
import { $ } from "./dom.js";
import { ask, attempt } from "./net.js";
import { announce } from "./notices.js";
import { listed, say } from "./text.js";

let shown;

export function drawCompany(state) {
  const { view: { names, viewer }, wish, game, refused_by: refuser } = state;
  const send = (route, body) => () => attempt(() => ask(route, { game, ...body }));
  const answer = (agrees) => send("answer", { agrees });
  if (!wish) {
    announce("wish");
  } else if (wish.undecided.includes(viewer)) {
    if (!shown?.wish) $("dialog").close(); // it would cover the question
    const text = say("{name} asks to take back a move, and all that has happened since.", { name: names[wish.player] });
    announce("wish", text, [[say("Agree"), answer(true)], [say("Refuse"), answer(false)]]);
  } else {
    const text = say("Waiting for {names} to agree to a take-back…", { names: listed(wish.undecided.map((player) => names[player])) });
    announce("wish", text, wish.player === viewer ? [[say("Withdraw"), answer(false)]] : []);
  }
  announce("refused", refuser !== null && say("{name} does not agree, so the move stands.", { name: names[refuser] }));
  const covered = state.covered.includes(viewer) && !state.verdict;
  announce("covered", covered && say("A bot is playing for you."), [[say("Take my seat back"), send("back")]]);
  $("undo").setAttribute("aria-disabled", !state.may_take_back);
  $("undo").onclick = state.may_take_back ? send("undo", { rewinds: state.rewinds.length }) : null;
  shown = state;
}
