// Making elements. Remembered text only ever becomes a text node.

const SHAPES = new Set(["svg", "line", "polyline"]);

export const find = (selector) => document.querySelector(selector);

export function make(tag, attributes, ...children) {
  const element = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const quiet = (text) => make("p", { class: "quiet", dir: "auto" }, text);

// Redrawing would take the keyboard's focus away, so it goes back to the element of the same `data-key`.
export function redraw(parent, children) {
  const key = parent.contains(document.activeElement) ? document.activeElement.dataset.key : undefined;
  parent.replaceChildren(...children);
  if (key !== undefined) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

// As the command line rounds it: a half goes to the even number.
export function percent(weight) {
  const [exact, near] = [100 * weight, Math.round(100 * weight)];
  return `${near - exact === 0.5 && near % 2 ? near - 1 : near}%`;
}

export const localDate = (stamp) =>
  new Date(stamp).toLocaleString(undefined, { year: "numeric", month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });

// All plots run from 0 to 1, so that they can be compared. A weight is undefined where the basin did not exist.
export function plot(weights, marked) {
  const x = (place) => place / Math.max(1, weights.length - 1);
  const known = weights.map((weight, place) => [x(place), weight]).filter(([, weight]) => weight !== undefined);
  if (!known.length) return make("svg", { class: "plot" });
  if (known.length === 1) known.push([known[0][0] ? known[0][0] - 0.05 : 1, known[0][1]]);
  const name = `From ${percent(known[0][1])} to ${percent(known.at(-1)[1])}`;
  const frame = { class: "plot", viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": name };
  const line = make("polyline", { points: known.map(([across, weight]) => `${across},${1 - weight}`).join(" ") });
  return make("svg", frame, line, ...(marked < weights.length - 1 ? [make("line", { x1: x(marked), x2: x(marked), y1: 0, y2: 1 })] : []));
}
