// The host's page: a form that deals a game, and the links to the game under way.
import { $, el, kept, letter, update } from "./dom.js";
import { ask, attempt, follow, notify } from "./net.js";

const LEVELS = { random: "Easy bot (random)", greedy: "Good bot (greedy)", search: "Strong bot (search)" };
let lobby, setup; // the server's latest, and the form as it stands

const option = (value, label, current) => el("option", { value, selected: value === current }, label);
const modeOf = () => lobby.modes.find((mode) => mode.id === setup.mode) ?? lobby.modes[0];

// Makes the form fit its mode and the rules, which may have been edited.
function settle(size = setup.chairs.length) {
  const mode = modeOf(), seats = mode.sizes.find((allowed) => allowed >= size) ?? mode.sizes.at(-1);
  setup.mode = mode.id;
  setup.chairs = Array.from({ length: seats }, (_, seat) => setup.chairs[seat] ?? { name: "", bot: "greedy" });
  setup.robots = Array.from({ length: mode.paths ?? seats }, (_, path) =>
    mode.pilots.find((pilot) => pilot.id === setup.robots[path])?.id ?? null);
  drawForm();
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
  const free = modeOf().pilots.filter(({ id }) => id === setup.robots[path] || !setup.robots.includes(id));
  const options = [option("", "Any pilot"), ...free.map(({ id, name }) => option(id, name, setup.robots[path]))];
  return select(`pilot-${path}`, label, options, (id) => (setup.robots[path] = id));
}

function chairRow(chair, seat) {
  const who = `Seat ${letter(seat)}`;
  const kinds = [option("", "A person"), ...lobby.bots.map((bot) => option(bot, LEVELS[bot] ?? bot, chair.bot))];
  const oninput = ({ target }) => (chair.name = target.value);
  const name = { "aria-label": `${who}: name`, value: chair.name, placeholder: `Player ${letter(seat)}`, maxlength: 60, oninput };
  return el("div.chair", el("b", { "aria-hidden": "true" }, letter(seat)), el("div.pair",
    select(`kind-${seat}`, `${who}: who plays`, kinds, (bot) => (chair.bot = bot)),
    !chair.bot && el("input", name),
    !modeOf().paths && pilotSelect(seat, `${who}: pilot`)));
}

function drawForm() {
  const mode = modeOf();
  $("mode").replaceChildren(...lobby.modes.map(({ id, name }) => option(id, name, mode.id)));
  $("size").replaceChildren(...mode.sizes.map((size) => option(size, size, setup.chairs.length)));
  $("chairs").replaceChildren(...setup.chairs.map(chairRow));
  const robot = (_, path) => el("label", `Robot ${letter(path)}`, pilotSelect(path));
  $("pilots").replaceChildren(...(mode.paths ? setup.robots.map(robot) : []));
  const gifted = mode.pilots.filter(({ id, text }) => setup.robots.includes(id) && text.length);
  $("abilities").replaceChildren(...gifted.map(({ name, text }) => el("li", el("b", name), " ", text.join(" "))));
  $("secret").checked = setup.hide_reactions;
}

function link({ name, url, path, code }, verb) {
  return el("li",
    code && el("img", { src: code, alt: `QR code for ${name}` }),
    el("div", el("h3", name), el("code", url), el("a.button", { href: path, target: "_blank", rel: "opener", "aria-label": `${verb}: ${name}` }, verb)));
}

function drawGame({ game, shared }) {
  $("game").hidden = !game;
  if (!game) return;
  const advice = shared
    ? "Each player scans their own code, on the same network. A link shows that player's hand."
    : "These links work on this computer, in a tab each. For phones, start the table with --host 0.0.0.0.";
  update($("game"),
    el("h2", { id: "game-title", tabindex: -1 }, game.over ? "The last game is over" : "A game is under way"),
    el("p.subtitle", `${game.mode}: ${game.names.join(", ")}`),
    game.set_aside && el("p", `The game before was not finished. It is kept in ${game.set_aside}.`),
    el("p", advice),
    el("ul.links", game.people.map((person) => link(person, "Play")), link(game.spectators, "Watch")));
}

$("mode").onchange = () => {
  setup.mode = $("mode").value;
  settle();
};
$("size").onchange = () => settle(Number($("size").value));
$("secret").onchange = () => (setup.hide_reactions = $("secret").checked);
$("setup").onsubmit = (event) => {
  event.preventDefault();
  const fate = lobby.saved ? "Keep it in a file of its own" : "End it";
  if (lobby.game && !lobby.game.over && !confirm(`A game is under way. ${fate}, and deal a new one?`)) return;
  attempt(async () => {
    const game = await ask("start", setup);
    if (game.people.length < 2 && !lobby.shared && !game.set_aside) return location.assign((game.people[0] ?? game.spectators).path);
    drawGame({ ...lobby, game });
    $("game-title").focus();
  });
};

kept("sessionStorage").back = location.pathname;
follow("lobby", () => ({}), (state) => {
  const edited = JSON.stringify(state.modes) !== JSON.stringify(lobby?.modes);
  lobby = state;
  setup ??= state.setup;
  if (edited) settle();
  update($("rules-name"), state.name, state.broken && " (the file is broken, so these are its last good rules)");
  [$("loading").hidden, $("setup").hidden] = [true, false];
  notify("trouble", state.game?.trouble);
  drawGame(state);
});
