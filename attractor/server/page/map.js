// Drawing. Remembered text only ever becomes a text node.

import { arrange } from "./layout.js";

const ACTIVE_ABOVE = 0.4;
const LABEL_CHARS = 24;
const SMALLEST_HEIGHT = 400;
const SHAPES = new Set(["svg", "g", "circle", "line", "polyline", "text", "title"]);

export function make(tag, attributes, ...children) {
  const element = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const percent = (weight) => `${Math.round(100 * weight)}%`;

// All sparklines run from 0 to 1, so that they can be compared.
export function sparkline({ trajectory, weight }) {
  const weights = trajectory.length > 1 ? trajectory : [weight, weight];
  const points = weights.map((value, i) => `${i / (weights.length - 1)},${1 - value}`).join(" ");
  const name = `From ${percent(weights[0])} to ${percent(weights.at(-1))}`;
  const frame = { class: "spark", viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": name };
  return make("svg", frame, make("polyline", { points }));
}

export function drawMap(svg, basins) {
  const nodes = basins.map(node);
  svg.replaceChildren(...nodes);
  const boxes = nodes.map((element, i) => {
    const { y, width, height } = element.getBBox();
    return { id: basins[i].id, element, width, height, below: y + height / 2 };
  });
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const links = basins.flatMap(({ id, connections }) => connections.filter((to) => to !== id && byId.has(to)).map((to) => [id, to].sort()));
  const edges = [...new Map(links.map((ends) => [JSON.stringify(ends), ends.map((id) => byId.get(id))])).values()];
  arrange(boxes, edges);
  for (const { element, x, y, below } of boxes) element.setAttribute("transform", `translate(${x} ${y - below})`);
  svg.prepend(
    ...edges.map(([a, b]) => make("line", { x1: a.x, y1: a.y - a.below, x2: b.x, y2: b.y - b.below, "data-from": a.id, "data-to": b.id })),
  );
  const held = svg.getBBox();
  const [width, height] = [Math.max(held.width + 40, svg.clientWidth), Math.max(held.height + 40, SMALLEST_HEIGHT)];
  svg.setAttribute("viewBox", [held.x + (held.width - width) / 2, held.y + (held.height - height) / 2, width, height].join(" "));
}

function node({ id, label, weight }) {
  const radius = 36 * Math.sqrt(weight);
  const letters = [...label];
  const short = letters.length > LABEL_CHARS ? `${letters.slice(0, LABEL_CHARS - 1).join("")}…` : label;
  const classes = ["basin", weight > ACTIVE_ABOVE ? "" : "dormant", weight > 0.6 ? "heavy" : ""].join(" ");
  return make(
    "g",
    { class: classes, "data-basin": id, role: "button", tabindex: 0, "aria-label": `${label}, ${percent(weight)}` },
    make("title", {}, label),
    make("circle", { class: "ring", r: radius + 5 }),
    make("circle", { r: radius, fill: `hsl(205 ${35 + 55 * weight}% ${98 - 76 * weight}%)` }),
    make("text", { class: "weight", y: 4.5 }, weight >= 0.2 ? percent(weight) : ""),
    make("text", { class: "label", y: radius + 19 }, short),
  );
}
