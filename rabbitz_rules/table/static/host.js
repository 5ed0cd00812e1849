// The host's page: a form that deals a game, and the people of the game under way.
import { $, el, kept, update } from "./dom.js";
import { ask, attempt, follow } from "./net.js";
import { notify } from "./notices.js";
import { letter, say, sayHeading } from "./text.js";

const LEVELS = { random: say("Easy bot (random)"), greedy: say("Good bot (greedy)"), search: say("Strong bot (search)") };
const NEWCOMER = " "; // no name is blank
let lobby; // the server's latest
// All that has been entered. It keeps the seats and pilots that the chosen mode has no room for.
let form;

const option = (value, label, current) => el("option", { value, selected: value === current }, label);
const modeOf = () => lobby.modes.find((mode) => mode.id === form.mode) ?? lobby.modes[0];
const called = (name) => new Map(lobby.called).get(name) ?? name; // a name that the table made up is translated
const nameAt = (chair, seat) => chair.name.trim() || `Player ${letter(seat)}`;

// The part of the form that fits its mode, and the rules, which may have been edited.
function setup() {
  const mode = modeOf(), size = mode.sizes.find((allowed) => allowed >= form.size) ?? mode.sizes.at(-1);
  const chairs = Array.from({ length: size }, (_, seat) => (form.chairs[seat] ??= { name: "", bot: "greedy" }));
  const robots = Array.from({ length: mode.paths ?? size }, (_, path) => mode.pilots.find(({ id }) => id === form.robots[path])?.id ?? null);
  return { mode: mode.id, chairs, robots, hide_reactions: form.hide_reactions };
}

function select(id, label, options, change) {
  const onchange = ({ target }) => {
    change(target.value || null);
    drawForm();
    $(id).focus();
  };
  return el("select", { id, "aria-label": label, onchange }, options);
}

function pilotSelect(path, label) {
  const { robots } = setup(), free = modeOf().pilots.filter(({ id }) => id === robots[path] || !robots.includes(id));
  const options = [option("", say("Any pilot")), ...free.map(({ id, name }) => option(id, name, robots[path]))];
  return select(`pilot-${path}`, label, options, (id) => {
    form.robots = form.robots.map((other) => (other === id ? null : other));
    form.robots[path] = id;
  });
}

function chairRow(chair, index) {
  const seat = letter(index);
  const kinds = [option("", say("A person")), ...lobby.bots.map((bot) => option(bot, LEVELS[bot] ?? bot, chair.bot))];
  const oninput = ({ target }) => {
    chair.name = target.value;
    drawNewNames();
  };
  const name = { "aria-label": say("Seat {seat}: name", { seat }), value: called(chair.name), placeholder: called(`Player ${seat}`), maxlength: 60, oninput };
  return el("div.chair", el("b", { "aria-hidden": "true" }, seat), el("div.pair",
    select(`kind-${index}`, say("Seat {seat}: who plays", { seat }), kinds, (bot) => (chair.bot = bot)),
    !chair.bot && el("input", name),
    !modeOf().paths && pilotSelect(index, say("Seat {seat}: pilot", { seat }))));
}

// A new name may be a corrected one, whose link must go on working, or another person's, whose
// hand that link must not show. Only the host can tell.
function drawNewNames() {
  const names = setup().chairs.map((chair, seat) => !chair.bot && nameAt(chair, seat));
  const people = lobby.game?.people.map(({ name }) => name) ?? [], gone = people.filter((name) => !names.includes(name));
  const alone = people.length < 2 && !lobby.shared && names.filter(Boolean).length < 2; // then nobody else has the link
  const question = (name, seat) => {
    const answer = form.earlier[seat] ?? (alone ? gone[0] : "");
    return el("label", say("Who is {name}?", { name: called(name) }),
      el("select", { required: true, "data-name": name, onchange: ({ target }) => (form.earlier[seat] = target.value) },
        option("", say("Choose…")),
        gone.map((old) => option(old, say("{old} under a new name, with the same link", { old: called(old) }), answer)),
        option(NEWCOMER, say("Someone else, with a new link"), answer)));
  };
  const asked = names.map((name, seat) => name && gone.length > 0 && !lobby.linked.includes(name) && question(name, seat));
  $("new-names").replaceChildren(...asked.filter(Boolean));
}

function drawForm() {
  const mode = modeOf(), { chairs, robots } = setup();
  $("mode").replaceChildren(...lobby.modes.map(({ id, name }) => option(id, name, mode.id)));
  $("size").replaceChildren(...mode.sizes.map((size) => option(size, size, chairs.length)));
  $("chairs").replaceChildren(...chairs.map(chairRow));
  const robot = (_, path) => el("label", sayHeading("Robot {letter}", { letter: letter(path) }), pilotSelect(path));
  $("pilots").replaceChildren(...(mode.paths ? robots.map(robot) : []));
  const gifted = mode.pilots.filter(({ id, text }) => robots.includes(id) && text.length);
  $("abilities").replaceChildren(...gifted.map(({ name, text }) => el("li", el("b", name), " ", text.join(" "))));
  $("secret").checked = form.hide_reactions;
  drawNewNames();
}

function link({ name, url, path, code }, verb, ...more) {
  return el("li",
    code && el("img", { src: code, alt: say("QR code for {name}", { name }) }),
    el("div", el("h3", name), el("code", url), el("a.button", { href: path, target: "_blank", rel: "opener", "aria-label": `${verb}: ${name}` }, verb)),
    ...more);
}

function person(game, one) {
  const { player, away, covered } = one, name = called(one.name);
  const onclick = () => attempt(() => ask("cover", { game: game.id, player, wanted: !covered }));
  let status = away ? say("{name} is away.", { name }) : say("{name} is at the table.", { name });
  if (covered) status = away ? say("A bot is playing for {name}.", { name }) : say("A bot is playing for {name}, who is at the table.", { name });
  const label = covered ? say("Give {name} the seat back", { name }) : say("Let a bot play for {name}", { name });
  return link({ ...one, name }, say("Play"), el("div.presence", { class: away && !covered && "away" }, el("p", status), el("button.quiet", { onclick }, label)));
}

function drawGame({ game, shared }) {
  $("game").hidden = !game;
  if (!game) return;
  const advice = shared
    ? say("Each player scans their own code, on the same network. A link shows that player's hand.")
    : say("These links work on this computer, in a tab each. For phones, start the table with --host 0.0.0.0.");
  update($("game"),
    el("h2", { id: "game-title", tabindex: -1 }, game.over ? say("The last game is over") : say("A game is under way")),
    el("p.subtitle", `${game.mode}: ${game.names.join(", ")}`),
    game.set_aside && el("p", say("The game before was not finished. It is kept in {file}.", { file: game.set_aside })),
    el("p", advice),
    el("ul.links", game.people.map((one) => person(game, one)), link(game.spectators, say("Watch"))));
}

$("mode").onchange = () => {
  form.mode = $("mode").value;
  drawForm();
};
$("size").onchange = () => {
  form.size = Number($("size").value);
  drawForm();
};
$("secret").onchange = () => (form.hide_reactions = $("secret").checked);
$("setup").onsubmit = (event) => event.preventDefault(); // Enter in a name deals nothing
$("start").onclick = () => {
  if (!$("setup").reportValidity()) return;
  const warning = lobby.saved
    ? say("A game is under way. Keep it in a file of its own, and deal a new one?")
    : say("A game is under way. End it, and deal a new one?");
  if (lobby.game && !lobby.game.over && !confirm(warning)) return;
  const answers = [...$("new-names").querySelectorAll("select")].filter(({ value }) => value !== NEWCOMER);
  const renamed = Object.fromEntries(answers.map(({ dataset, value }) => [dataset.name, value]));
  attempt(async () => {
    const game = await ask("start", { ...setup(), renamed });
    if (game.people.length < 2 && !lobby.shared && !game.set_aside) return location.assign((game.people[0] ?? game.spectators).path);
    drawGame({ ...lobby, game });
    $("game-title").focus();
  });
};

kept("sessionStorage").back = location.pathname;
follow("lobby", () => ({}), (state) => {
  const edited = JSON.stringify(state.modes) !== JSON.stringify(lobby?.modes), dealt = state.game?.id !== lobby?.game?.id;
  lobby = state;
  form ??= { ...state.setup, size: state.setup.chairs.length };
  if (dealt || !form.earlier) form.earlier = [];
  if (edited) drawForm();
  else if (dealt) drawNewNames();
  update($("rules-name"), state.broken ? say("{name} (the file is broken, so these are its last good rules)", state) : state.name);
  [$("loading").hidden, $("setup").hidden] = [true, false];
  notify("trouble", state.game?.trouble);
  drawGame(state);
});
