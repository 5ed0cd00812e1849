// What opens over the table: the rules, a pile, a card at full size, and the result.
import { $, el } from "./dom.js";

export function openDialog(title, ...content) {
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...content.flat().filter(Boolean));
  if (!$("dialog").open) $("dialog").showModal();
  $("dialog-body").scrollTop = 0;
  $("dialog-title").focus();
}

$("close").onclick = () => $("dialog").close();
$("dialog").onclick = ({ target, detail }) => target === $("dialog") && detail < 2 && $("dialog").close();

const CONTROLS = [
  "Tap any card to read it. That never plays it.",
  "To move, tap the cards that glow or one of the buttons, and then Confirm.",
  "With a keyboard, the arrow keys go round what you can choose, Enter chooses it, and Escape starts again.",
];

export function showRules(guide) {
  const lessons = [...guide.lessons, { title: "At this table", lines: CONTROLS }];
  openDialog("How to play",
    el("p.subtitle", guide.title),
    el("div.lessons", lessons.map(({ title, lines }) => el("section", el("h3", title), lines.map((line) => el("p", line))))),
    el("p.credit", "An unofficial table for RabbitZ & Robots, a game by Lorena Gestido and Javier Martínez, published by Rocket Lemon Games."));
}

const figure = ({ title, lines, picture }) => el("figure",
  el("img", { src: picture, alt: "" }), el("figcaption", el("b", title), lines.map((line) => el("p", line))));

export function showCard(reading) {
  openDialog(reading.title, el("div.single", figure(reading)));
}

export function showPile(reading, pieces) {
  const runs = []; // like cards that lie together are shown once
  for (const card of reading.cards) {
    const seen = pieces.reading(card, reading.hand && card.weapon ? "weapon" : card.up);
    if (JSON.stringify(seen) === JSON.stringify(runs.at(-1)?.seen)) runs.at(-1).copies += 1;
    else runs.push({ seen, copies: 1 });
  }
  const cards = runs.map(({ seen, copies }) => figure({ ...seen, title: copies > 1 ? `${copies} × ${seen.title}` : seen.title }));
  openDialog(reading.title, cards.length ? el("div.gallery", cards) : el("p", "There is nothing here yet."));
}

export function showVerdict({ headline, why, rows }, again) {
  const heads = ["Orchard", "Points", "Cards"].map((head) => el("th", { scope: "col" }, head));
  const line = (row) => el("tr", { class: row.won && "won" },
    el("th", { scope: "row" }, row.name, (row.won || row.out) && el("span.tag", row.won ? "Winner" : "Out")), el("td", row.points), el("td", row.cards));
  openDialog(headline, el("p.why", why), el("table", el("thead", el("tr", heads)), el("tbody", rows.map(line))), again);
}
