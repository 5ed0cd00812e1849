// The designer's page: the cards as they will print, the file's problems, and its tests.
import { $, el, kept, update } from "./dom.js";
import { ask, attempt, follow } from "./net.js";
import { say, sayCount } from "./text.js";

const FAMILIES = {
  rabbits: say("RabbitZ"), weapons: say("Weapons and gadgets"), robots: say("Robots"), house_rules: say("House rules"),
  side_cards: say("Side cards"), pile_backs: say("The side cards' backs"),
};
const wanted = { mode: "", lang: null };
let shown, drawn, printWarnings = [];
let art = {}; // each picture's data by its digest, so that it is sent only once

function problem(kind, { file, line, message, excerpt }) {
  const place = file ? say("{file}, line {line}:", { file, line }) : say("In print:");
  return el(`div.finding.${kind}`, el("p", el("b", place), " ", message), excerpt && el("pre", excerpt[0], el("mark", excerpt[1]), excerpt[2]));
}

function test({ name, nth, differences, trace }) {
  const onclick = () => attempt(async () => location.assign(await ask("trial", { name, nth })));
  const failed = differences.length > 0;
  return el("li", { class: failed && "failed" },
    el("span.verdict", failed ? say("Fails") : say("Passes")), el("span", name),
    el("button", { onclick, "aria-label": say("Play: {name}", { name }) }, say("Play")),
    failed && el("div.finding.error", differences.map((line) => el("p", line)),
      trace.length > 0 && el("details", el("summary", say("What happened")), el("pre", trace.join("\n")))));
}

function drawTests({ tests }) {
  if (!tests) return update($("tally"), say("The tests are running…"));
  tests.forEach((one, index) => (one.nth = tests.slice(0, index).filter(({ name }) => name === one.name).length));
  const [failing, passing] = [true, false].map((kind) => tests.filter(({ differences }) => differences.length > 0 === kind));
  const none = say("The file has no tests. Add some under 'tests', and each opens here as a position to play.");
  update($("tally"), tests.length ? say("{passed} passed, {failed} failed.", { passed: passing.length, failed: failing.length }) : none);
  update($("tests"), [...failing, ...passing].map(test));
}

async function drawCards(edition) {
  const asked = { ...wanted };
  if (drawn === JSON.stringify([edition, asked])) return;
  const query = new URLSearchParams([...Object.entries(asked), ...Object.keys(art).map((digest) => ["had", digest])]);
  const { mode, faces, warnings, font_faces, art: fresh } = await ask(`proofs?${query}`);
  art = Object.fromEntries(faces.filter((face) => face.art).map((face) => [face.art, fresh[face.art] ?? art[face.art]]));
  const picture = (face) => {
    const svg = face.art ? face.svg.replace(`art:${face.art}`, art[face.art]) : face.svg;
    const lettered = font_faces ? svg.replace(/<\/svg>\s*$/, `<style>${font_faces}</style></svg>`) : svg;
    return el("img", { src: `data:image/svg+xml,${encodeURIComponent(lettered)}`, alt: face.spoken });
  };
  const groups = [
    [say("New and changed"), faces.filter((face) => face.changed)],
    ...Object.entries(FAMILIES).map(([family, title]) => [title, faces.filter((face) => !face.changed && face.family === family)]),
  ];
  update($("cards"), groups.filter(([, group]) => group.length).map(([title, group]) =>
    el("section", el("h2", title), el("div.proofs", group.map(picture)))));
  if (wanted.mode === asked.mode) wanted.mode = mode;
  [drawn, printWarnings] = [JSON.stringify([edition, { ...asked, mode }]), warnings];
}

function summary({ file, problems }) {
  if (!file) return say("These rules are bundled. For cards of your own, run 'rabbitz new mine.yaml', and then 'rabbitz table mine.yaml'.");
  if (!problems.length) return say("{file} is valid. This page follows each save, and the next game uses it.", { file });
  return sayCount(
    "{file} has {n} problem. The cards, the sheet and the tests are its last good ones.",
    "{file} has {n} problems. The cards, the sheet and the tests are its last good ones.", problems.length, { file });
}

function fill(id, options) {
  update($(id), options.map(([value, name]) => el("option", { value }, name)));
  $(id).value = wanted[id];
}

kept("sessionStorage").back = location.pathname;
const refresh = follow("review", () => ({}), async (state) => {
  wanted.lang ??= state.lang ?? "";
  const showing = JSON.stringify([state.version, wanted]);
  if (showing === shown) return;
  await drawCards(state.edition);
  update($("name"), state.name);
  update($("summary"), summary(state));
  document.body.classList.toggle("broken", state.problems.length > 0);
  const warnings = [...state.warnings, ...printWarnings.map((message) => ({ message }))];
  update($("problems"), state.problems.map((one) => problem("error", one)), warnings.map((one) => problem("warning", one)));
  const languages = new Map([...(wanted.lang ? [[wanted.lang, wanted.lang]] : []), ...state.languages]);
  fill("mode", Object.entries(state.modes));
  fill("lang", [["", say("As written")], ...languages]);
  drawTests(state);
  shown = showing;
});
for (const id of ["mode", "lang"]) {
  $(id).onchange = () => {
    wanted[id] = $(id).value;
    refresh();
  };
}
