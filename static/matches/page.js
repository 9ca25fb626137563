// What the match page's scripts share.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export const root = $("#match");
export const ownSide = root.dataset.side ? Number(root.dataset.side) : null;
const partUrl = (path) => `/matches/${root.dataset.id}/parts/${path}`;

// "shown": a frame is on the page. "playing": a turn has begun to play out. "connection": it came or went.
// "guard": the guard against a double tap went up or down.
export const emit = (name, detail = {}) => root.dispatchEvent(new CustomEvent(`match:${name}`, { detail }));
export const on = (name, listener) => root.addEventListener(`match:${name}`, ({ detail }) => listener(detail));

export function onClick(selector, listener) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) listener(element, event);
  });
}

export function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function complain(text) {
  $("#refusal").replaceChildren(Object.assign(document.createElement("p"), { className: "banner", textContent: text }));
}

// Resolves to the part's markup, or to null when the server can't be reached.
export async function fetchPart(path) {
  try {
    const response = await fetch(partUrl(path));
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

// The content security policy forbids style attributes, so the club colours are set from here.
export function wearKits() {
  for (const [side, club] of $$(".scoreboard .club").entries()) {
    for (const part of ["shirt", "trim", "glow", "ink"]) root.style.setProperty(`--${part}-${side}`, club.dataset[part]);
  }
}

wearKits();
