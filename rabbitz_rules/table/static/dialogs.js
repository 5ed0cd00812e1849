// What opens over the table: the rules, a pile, a card at full size, and the result.
import { $, el, paragraphs, twinOf } from "./dom.js";
import { languageMenu, say } from "./text.js";

let opener; // what had the focus before

export function openDialog(title, ...content) {
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...content.flat().filter(Boolean));
  if (!$("dialog").open) {
    opener = document.activeElement;
    $("dialog").showModal();
  }
  $("dialog-body").scrollTop = 0;
  $("close").focus();
}

// The browser gives the focus back only if its element is still there, and the table may be drawn anew.
$("dialog").onclose = () => {
  const focused = document.activeElement;
  if ($("dialog").open || (focused !== document.body && focused.checkVisibility())) return;
  [opener, twinOf(opener), $("result"), $("rules")].find((node) => node !== document.body && node?.checkVisibility()).focus();
};
$("close").onclick = () => $("dialog").close();
$("dialog").onclick = ({ target, detail }) => target === $("dialog") && detail < 2 && $("dialog").close();

export function showRules(guide) {
  const controls = [
    say("Tap any card to read it. That never plays it."),
    say("To move, tap the cards that glow or one of the buttons, and then Confirm."),
    say("Take back undoes your last move. If that move has shown something new, the other people are asked first."),
    say("With a keyboard, the arrow keys go round what you can choose, Enter chooses it, and Escape starts again."),
  ];
  const lessons = [...guide.lessons, { title: say("At this table"), lines: controls }];
  openDialog(say("How to play"),
    el("div.about", el("p.subtitle", guide.title), languageMenu()),
    el("div.lessons", lessons.map(({ title, lines }) => el("section", el("h3", title), paragraphs(lines)))),
    el("p.credit", say("An unofficial table for RabbitZ & Robots, a game by Lorena Gestido and Javier Martínez, published by Rocket Lemon Games.")));
}

const figure = ({ title, lines, picture }) => el("figure",
  el("img", { src: picture, alt: "" }), el("figcaption", el("b", title), paragraphs(lines)));

export function showCard(reading) {
  openDialog(reading.title, el("div.single", figure(reading)));
}

export function showPile(reading, pieces) {
  const runs = []; // like cards that lie together are shown once
  for (const card of reading.cards) {
    const seen = pieces.reading(card, reading.hand && card.weapon ? "weapon" : undefined);
    if (JSON.stringify(seen) === JSON.stringify(runs.at(-1)?.seen)) runs.at(-1).copies += 1;
    else runs.push({ seen, copies: 1 });
  }
  const cards = runs.map(({ seen, copies }) => figure({ ...seen, title: copies > 1 ? `${copies} × ${seen.title}` : seen.title }));
  openDialog(reading.title, paragraphs(reading.lines), cards.length ? el("div.gallery", cards) : el("p", say("There is nothing here yet.")));
}

export function showVerdict({ verdict: { headline, why, rows }, numbers, view }, pieces, again) {
  const heads = [say("Orchard"), say("Points"), say("Cards")].map((head) => el("th", { scope: "col" }, head));
  const line = (row) => el("tr", { class: row.won && "won" },
    el("th", { scope: "row" }, row.name, (row.won || row.out) && el("span.tag", row.won ? say("Winner") : say("Out"))), el("td", row.points), el("td", row.cards));
  const notes = rows.flatMap((row) => row.orchards).filter((index) => numbers[`score:${index}`]).map((index) =>
    el("p.note", !view.cooperative && el("b", `${view.names[index]}: `), numbers[`score:${index}`].lines.join(" ")));
  const secrets = view.piles.filter(({ seen_by, owner }) => owner !== null && seen_by !== "everyone").flatMap((pile) =>
    pile.cards.map((card) => pieces.reading(card)).map((seen) => ({ ...seen, title: `${pieces.pileName(pile)}: ${seen.title}` })));
  const shown = secrets.length > 0 && el("section.secrets", el("h3", say("What was hidden")), secrets.map(figure));
  openDialog(headline, el("p.why", why), el("table", el("thead", el("tr", heads)), el("tbody", rows.map(line))), notes, again, shown);
}
