// Builds and updates elements. All text goes in as text, never as HTML.

export const $ = (id) => document.getElementById(id);

const present = (value) => value !== undefined && value !== null && value !== false;

// el("button.primary", { title: "…", onclick }, "text", child). Absent values are left out.
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => present(value))) {
    if (name.startsWith("on")) node[name] = value;
    else if (name === "class") node.classList.add(value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(present));
  return node;
}

const BULLETS = { "• ": "item", "– ": "subitem", "· ": "subitem" };

// A paragraph for each line of text. The items of a list are marked as that.
export const paragraphs = (texts) => texts.flatMap((text) => text.split("\n"))
  .map((line) => line.trim().replace(/^- /, "• "))
  .map((line) => el("p", { class: /^\d+\. /.test(line) ? "item" : BULLETS[line.slice(0, 2)] }, line));

// Gives `parent` these children, but keeps the elements that are alike, with their focus.
export function update(parent, ...children) {
  const fresh = el("div", ...children).childNodes;
  [...fresh].forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.token !== node.dataset?.token) old.replaceWith(node);
    else if (node instanceof Element) imitate(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  while (parent.childNodes.length > children.flat().filter(present).length) parent.lastChild.remove();
}

function imitate(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  old.onclick = node.onclick;
  update(old, ...node.childNodes);
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// One of the browser's stores. A browser that blocks cookies has none, and then nothing is kept.
export function kept(store) {
  try {
    return window[store] ?? {};
  } catch {
    return {};
  }
}

// The second click of a double click does nothing, and nor does a key that is held down.
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && swallow(event), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);

// The button that stands for the same thing as one that has been drawn anew.
export const twinOf = (node) => [...document.querySelectorAll("button[data-token]")].find((other) => other.dataset.token === node.dataset.token);
