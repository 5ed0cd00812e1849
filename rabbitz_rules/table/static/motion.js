// Sizes the cards so that every path is in view, and lets them glide when they move.
import { $, el, sleep } from "./dom.js";

// Widths of a card. Below the first the board scrolls, and below the second no name can be read.
const SMALLEST = 40, LEGIBLE = 54, LARGEST = 132;
const MOST_HELD_UP = 6;
// Where the players' names go, in how many columns, and how well that is liked.
const LAYOUTS = [
  { names: "beside", columns: 1, liking: 1 },
  { names: "above", columns: 1, liking: 1 },
  { names: "above", columns: 2, liking: 0.85 },
];
let fitted = "", current;

function fits({ names, columns }, width) {
  const [lanes, felt] = [$("lanes"), $("felt")];
  lanes.dataset.names = names;
  lanes.style.setProperty("--columns", columns);
  lanes.style.setProperty("--card", `${width}px`);
  return lanes.offsetWidth <= felt.offsetWidth && lanes.offsetHeight <= felt.offsetHeight;
}

function widest(layout) {
  let [low, high] = [SMALLEST - 1, LARGEST];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(layout, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

// If the board must scroll, it does so up and down.
function fitsAcross(layout) {
  fits(layout, SMALLEST);
  return $("lanes").offsetWidth <= $("felt").offsetWidth;
}

// The layout with the largest cards. The one in use stays unless another is much better.
function best(cropped) {
  $("lanes").classList.toggle("cropped", cropped);
  const worth = ({ layout, width }) => (width < SMALLEST ? 0 : width * layout.liking * (layout === current ? 1.12 : 1));
  const found = LAYOUTS.map((layout) => ({ layout, width: widest(layout) })).reduce((a, b) => (worth(b) > worth(a) ? b : a));
  return worth(found) ? found : { layout: LAYOUTS.find(fitsAcross) ?? LAYOUTS[1], width: SMALLEST };
}

// Whether the hand and the reader must give up room, on a phone that is short for its paths or on its side.
function isTight() {
  const paths = $("lanes").querySelectorAll(".lane").length;
  return innerHeight < (innerWidth < innerHeight ? 520 + 56 * paths : 520);
}

export function fit() {
  document.body.classList.toggle("tight", isTight());
  const sizes = () => [$("felt"), $("lanes")].flatMap((node) => [node.offsetWidth, node.offsetHeight]).join();
  if (sizes() === fitted || !$("lanes").querySelector(".lane")) return;
  // Cards that would be too small for their names show just the strength and the picture, larger.
  const whole = best(false), { layout, width } = whole.width < LEGIBLE ? best(true) : whole;
  fits(layout, width);
  [fitted, current] = [sizes(), layout];
  showOwnPath();
}

export const showOwnPath = () => document.querySelector(".lane.mine")?.scrollIntoView({ block: "nearest", inline: "end" });

addEventListener("resize", fit);
new ResizeObserver(fit).observe($("felt"));

const pictureOf = (handle) => document.querySelector(`[data-handle="${handle}"]`);

// Redraws, and lets every card glide from where it was. One that goes into a pile fades there.
export async function glide(redraw, duration) {
  const before = [...document.querySelectorAll("[data-handle]")].map((node) => [node.cloneNode(), node.getBoundingClientRect()]);
  redraw();
  for (const [ghost, from] of before) {
    const { handle } = ghost.dataset, now = pictureOf(handle);
    const to = (now ?? document.querySelector(`[data-holds~="${handle}"]`))?.getBoundingClientRect();
    if (!to || Math.hypot(to.x - from.x, to.y - from.y) < 12) continue;
    delete ghost.dataset.handle;
    ghost.className = "ghost";
    document.body.append(ghost);
    const at = ({ x, y, width, height }) => ({ translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` });
    const timing = { duration, easing: "ease-in-out" };
    ghost.animate([at(from), { ...at(to), opacity: now ? 1 : 0 }], timing).onfinish = () => ghost.remove();
    now?.animate({ opacity: [0, 0] }, timing);
  }
  await sleep(duration);
}

// Shakes the cards that an attack hits, or whose ability acts.
export function shake(handles, duration) {
  for (const handle of handles) pictureOf(handle)?.animate({ rotate: ["0deg", "-7deg", "7deg", "-4deg", "0deg"] }, duration);
}

// Rolls the dice out large, and leaves them long enough to be read.
export async function tumble(duration) {
  const large = { scale: 2.6, rotate: "0deg", translate: "50% 120%" };
  document.querySelector(".dice").animate([{ rotate: "-540deg" }, { ...large, offset: 0.35 }, { ...large, offset: 0.85 }, {}], duration);
  await sleep(duration);
}

// Holds some pictures up over the board for a moment.
export async function spotlight(pictures, duration) {
  if (!pictures.length) return;
  const node = el("div.spotlight", pictures.slice(0, MOST_HELD_UP).map((src) => el("img", { src, alt: "" })));
  $("board").append(node);
  node.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.9, 1] }, duration);
  await sleep(duration);
  node.remove();
}
