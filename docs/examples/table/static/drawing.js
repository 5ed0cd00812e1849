// Draws a view. All text goes in as text, never as HTML.

const DRAWN = new Set(
  `mega_queen leader immortal explosive strong jumper double_jumper glutton zombie_bunny infiltrator
   saw machine_gun rocket_launcher plasma_cannon portal shield`.split(/\s+/),
);
const HUES = { normal: 85, strong: 12, jumper: 190, double_jumper: 205, leader: 235, mega_queen: 305, explosive: 35,
  glutton: 55, immortal: 268, zombie_bunny: 340, carrot: 25, onion: 290, broccoli: 120, radish: 345, potato_bros: 45 };

export const $ = (id) => document.getElementById(id);

export function el(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function art(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 100 100");
  use.setAttribute("href", `/static/art.svg#${name}`);
  svg.append(use);
  return svg;
}

// A piece that can be clicked and pointed at.
function piece(entry, token, classes, ...children) {
  const node = el("button", classes, ...children);
  const hue = Object.hasOwn(HUES, entry.id) ? HUES[entry.id] : [...entry.id].reduce((h, c) => h * 31 % 360 + c.charCodeAt(0), 7);
  node.style.setProperty("--hue", hue);
  Object.assign(node.dataset, { token, entry: entry.id });
  node.setAttribute("aria-label", entry.name);
  return node;
}

export function draw(view, catalog) {
  const shared = view.cooperative;

  function card(shown, size = "", side = shown.up) {
    const [id, printed] = shown[side].split("-");
    const entry = catalog[id];
    const stat = side === "weapon" ? "power" : "strength";
    const changed = view.stats.modified.find((m) => m.handle === shown.handle && m.stat === stat);
    const number = (changed || printed) && el("b", changed ? "changed" : "", String(changed?.value ?? printed));
    const name = el("span", "", entry.name.replace(/ RabbitZ$|^RabbitZ /, ""));
    const picture = art(DRAWN.has(id) ? id : entry.family);
    const node = piece(entry, `card:${shown.handle}`, `card ${side} ${size}`, number, picture, name);
    node.dataset.handle = shown.handle;
    return node;
  }

  function orchard(index) {
    const cards = view.orchards[index];
    // The printed game keeps rivals' Orchards covered until the end.
    const open = shared || index === view.viewer || view.result;
    const label = open ? `${view.stats.points[index]} pts` : `${cards.length} card${cards.length === 1 ? "" : "s"}`;
    const inside = el("div", "inside", ...(open ? cards.map((c) => card(c, "tiny")) : []));
    const node = el("div", "orchard", el("div", "tree", art("orchard"), el("b", "", label)), inside);
    node.dataset.holds = cards.map((c) => c.handle).join(" ");
    return node;
  }

  function seat(player) {
    const mine = player === view.viewer;
    const name = el("button", "name", view.names[player], mine && el("small", "", " (you)"));
    name.dataset.token = `player:${player}`;
    const held = mine ? [] : view.hands[player].map((c) => card(c, "tiny"));
    const won = view.result?.winners.includes(player) && el("span", "winner", "Winner");
    return el("div", `seat ${player === view.turn ? "active" : ""}`, name, won, el("div", "inside", ...held));
  }

  function lane(cards, path) {
    const length = Math.max(view.stats.path_length[path], cards.length);
    const slots = Array.from({ length }, (_, n) => el("div", "slot", cards[n] && card(cards[n])));
    const track = el("div", "track", el("span", "letter", "ABCDEF"[path]), ...slots);
    track.dataset.token = `path:${path}`;
    const pilot = catalog[view.robots[path]];
    const power = el("b", "", view.charged[path] ? `⚡${view.stats.robot_strength[path]}` : "discharged");
    const classes = `robot ${view.charged[path] ? "charged" : ""}`;
    const robot = piece(pilot, `robot:${path}`, classes, art("robots"), el("span", "", pilot.name.split(":")[0]), power);
    return el("section", "lane", !shared && seat(path), track, robot, !shared && orchard(path));
  }

  const stack = (title, ...cards) => el("div", "pile", el("div", "slot", ...cards), el("span", "", title));
  const discard = stack(`Discard · ${view.discard.length}`, view.discard[0] && card(view.discard[0]));
  discard.dataset.holds = view.discard.map((c) => c.handle).join(" ");
  const burrow = stack(`Burrow · ${view.burrow}`, view.burrow_top && card(view.burrow_top));
  burrow.classList.toggle("thick", view.burrow > 1);
  $("piles").replaceChildren(burrow, discard, el("div", "lifted", ...view.lifted.map((c) => card(c))));
  const team = shared ? [el("section", "team", ...view.names.map((_, player) => seat(player)), orchard(0))] : [];
  $("lanes").replaceChildren(...view.paths.map(lane), ...team);
  $("lanes").classList.toggle("crowded", view.paths.length > 3);
  $("hand").replaceChildren(...(view.hands[view.viewer] ?? []).map((c) => card(c, "", "weapon")));
  $("stage").textContent = view.result ? "Game over" : view.final_round ? "Final round" : "";
}

function locate(handle) {
  const node = document.querySelector(`[data-handle="${handle}"]`) ?? document.querySelector(`[data-holds~="${handle}"]`);
  return node?.getBoundingClientRect();
}

// Redraws, and lets every card glide from where it was.
export async function glide(redraw, duration) {
  const before = [...document.querySelectorAll("[data-handle]")].map((node) => [node, node.getBoundingClientRect()]);
  redraw();
  for (const [old, from] of before) {
    const to = locate(old.dataset.handle);
    if (!to || (to.x === from.x && to.y === from.y)) continue;
    const now = document.querySelector(`[data-handle="${old.dataset.handle}"]`);
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    const timing = { duration, easing: "ease-in-out" };
    if (now) {
      now.animate({ translate: [`${dx}px ${dy}px`, "0 0"], scale: [from.width / to.width, 1], zIndex: [9, 9] }, timing);
    } else { // it goes under a pile, so its old picture flies there and fades
      delete old.dataset.handle;
      Object.assign(old.style, { position: "fixed", left: `${from.x}px`, top: `${from.y}px` });
      old.style.setProperty("--card", `${from.width}px`);
      document.body.append(old);
      old.animate({ translate: ["0 0", `${-dx}px ${-dy}px`], opacity: [1, 0] }, timing).onfinish = () => old.remove();
    }
  }
  await new Promise((resolve) => setTimeout(resolve, duration));
}
