// The designer's page: the cards as they will print, the file's problems, and its tests.
import { $, counted, el, kept, update } from "./dom.js";
import { ask, attempt, follow } from "./net.js";

const FAMILIES = { rabbits: "RabbitZ", weapons: "Weapons and gadgets", robots: "Robots", house_rules: "House rules" };
let mode = "", version;

function problem(kind, { place, message, excerpt }) {
  return el(`div.finding.${kind}`, el("p", el("b", `${place}:`), " ", message), excerpt ? el("pre", excerpt) : null);
}

function test({ name, nth, differences, trace }) {
  const onclick = () => attempt(async () => location.assign(await ask("trial", { name, nth })));
  const failed = differences.length > 0;
  return el("li", { class: failed && "failed" },
    el("span.verdict", failed ? "Fails" : "Passes"), el("span", name),
    el("button", { onclick, "aria-label": `Play: ${name}` }, "Play"),
    failed && el("div.finding.error", differences.map((line) => el("p", line)),
      trace.length > 0 && el("details", el("summary", "What happened"), el("pre", trace.join("\n")))));
}

function drawTests({ tests }) {
  if (!tests) return update($("tally"), "The tests are running…");
  tests.forEach((one, index) => (one.nth = tests.slice(0, index).filter(({ name }) => name === one.name).length));
  const [failing, passing] = [true, false].map((wanted) => tests.filter(({ differences }) => differences.length > 0 === wanted));
  const none = "The file has no tests. Add some under 'tests', and each opens here as a position to play.";
  update($("tally"), tests.length ? `${passing.length} passed, ${failing.length} failed.` : none);
  update($("tests"), [...failing, ...passing].map(test));
}

function drawCards({ faces }) {
  const picture = ({ spoken, svg }) => el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: spoken });
  const groups = [
    ["New and changed", faces.filter((face) => face.changed)],
    ...Object.entries(FAMILIES).map(([family, title]) => [title, faces.filter((face) => !face.changed && face.family === family)]),
  ];
  update($("cards"), groups.filter(([, group]) => group.length).map(([title, group]) =>
    el("section", el("h2", title), el("div.proofs", group.map(picture)))));
}

function summary({ file, problems }) {
  if (!file) return "These rules are bundled. For cards of your own, run 'rabbitz new mine.yaml', and then 'rabbitz table mine.yaml'.";
  if (problems.length) return `${file} has ${counted(problems.length, "problem")}. The cards and tests shown are its last good ones.`;
  return `${file} is valid. This page follows each save, and the next game uses it.`;
}

kept("sessionStorage").back = location.pathname;
const refresh = follow("review", () => ({ mode }), (state) => {
  if (state.version === version && state.mode === mode) return;
  ({ version, mode } = state);
  update($("name"), state.name);
  update($("summary"), summary(state));
  document.body.classList.toggle("broken", state.problems.length > 0);
  const warnings = [...state.warnings, ...state.print_warnings.map((message) => ({ place: "In print", message }))];
  update($("problems"), state.problems.map((one) => problem("error", one)), warnings.map((one) => problem("warning", one)));
  $("sheet").href = `sheet?${new URLSearchParams({ mode })}`;
  update($("mode"), Object.entries(state.modes).map(([value, name]) => el("option", { value }, name)));
  $("mode").value = mode;
  drawTests(state);
  drawCards(state);
});
$("mode").onchange = () => {
  [mode, version] = [$("mode").value, null];
  refresh();
};
