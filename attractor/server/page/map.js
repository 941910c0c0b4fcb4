// The map. D3's forces draw linked basins together, and each then takes the nearest free cell of a grid. So no two
// overlap, labels keep their size on any screen, and a basin stays where it is when its weight or its neighbours change.

import { make, percent, redraw } from "./elements.js";

const ACTIVE_ABOVE = 0.4;
const [CELL_WIDTH, CELL_HEIGHT, CENTRE] = [108, 124, 36];
const LABEL_CHARS = 34;
// With more links than this for each basin, only the selected one's are drawn.
const LINKS_EACH = 1;

let cells = new Map();
let columns = 0;

export function forgetLayout() {
  cells = new Map();
}

function linksOf(basins) {
  const ids = new Set(basins.map(({ id }) => id));
  const pairs = basins.flatMap(({ id, connections }) => connections.filter((to) => to !== id && ids.has(to)).map((to) => [id, to].sort()));
  return [...new Map(pairs.map((pair) => [JSON.stringify(pair), pair])).values()];
}

function place(basins, links) {
  const waiting = basins.filter(({ id }) => !cells.has(id));
  if (!waiting.length) return;
  const rows = Math.ceil((1.15 * (cells.size + waiting.length)) / columns) + 1;
  const unit = 30; // D3's forces are scaled for distances of about this.
  const nodes = basins.map(({ id }) => (cells.has(id) ? { id, fx: unit * cells.get(id).x, fy: unit * cells.get(id).y } : { id }));
  const across = Math.min(columns, Math.ceil(Math.sqrt(2 * basins.length)));
  const down = Math.ceil(basins.length / across);
  d3.forceSimulation(nodes)
    .force("links", d3.forceLink(links.map(([source, target]) => ({ source, target }))).id(({ id }) => id).distance(unit))
    .force("apart", d3.forceManyBody().strength(-20))
    .force("across", d3.forceX((unit * (columns - 1)) / 2).strength(0.1 * Math.sqrt(down / across)))
    .force("down", d3.forceY((unit * (down - 1)) / 2).strength(0.1 * Math.sqrt(across / down)))
    .stop()
    .tick(200);
  const taken = new Set([...cells.values()].map(({ number }) => number));
  const grid = Array.from({ length: rows * columns }, (_, number) => ({ number, x: number % columns, y: Math.floor(number / columns) }));
  for (const node of nodes.filter(({ id }) => !cells.has(id))) {
    const distance = (cell) => Math.hypot(unit * cell.x - node.x, unit * cell.y - node.y);
    const nearest = grid.filter(({ number }) => !taken.has(number)).reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
    taken.add(nearest.number);
    cells.set(node.id, nearest);
  }
}

// A long label loses its middle. Where two would then read alike, each shows the part in which they differ.
function shortLabels(basins) {
  const cut = (letters, from) => `${letters.slice(0, 14).join("")}…${letters.slice(from, from + LABEL_CHARS - 16).join("")}${from + LABEL_CHARS - 16 < letters.length ? "…" : ""}`;
  const labels = basins.map(({ label }) => [...label]);
  const short = labels.map((letters) => (letters.length > LABEL_CHARS ? cut(letters, letters.length - LABEL_CHARS + 16) : letters.join("")));
  return labels.map((letters, i) => {
    const twins = labels.filter((_, j) => j !== i && short[j] === short[i]);
    const differs = Math.max(...twins.map((twin) => letters.findIndex((letter, k) => letter !== twin[k])));
    return twins.length ? cut(letters, Math.max(14, differs - 6)) : short[i];
  });
}

// `marks` has the `selected` basin, those that the question `sent`, and how far each has `moved`.
export function drawMap(frame, basins, marks) {
  const fit = Math.max(2, Math.floor(frame.clientWidth / CELL_WIDTH));
  if (fit !== columns) [cells, columns] = [new Map(), fit];
  const links = linksOf(basins);
  place(basins, links);
  const width = frame.clientWidth / columns;
  const rows = [...cells.values()].map(({ y }) => y);
  const centre = (id) => [(cells.get(id).x + 0.5) * width, (cells.get(id).y - Math.min(...rows)) * CELL_HEIGHT + CENTRE + 8];
  const lines = make("svg", { width: frame.clientWidth, height: (Math.max(...rows, 0) - Math.min(...rows, Math.max(...rows, 0)) + 1) * CELL_HEIGHT + 8, "aria-hidden": true });
  for (const ends of links) {
    const selected = ends.includes(marks.selected);
    const [[x1, y1], [x2, y2]] = ends.map(centre);
    if (selected || links.length <= Math.min(40, LINKS_EACH * basins.length)) lines.append(make("line", { x1, y1, x2, y2, class: selected ? "selected" : "" }));
  }
  const labels = shortLabels(basins);
  const inReadingOrder = [...basins.keys()].sort((a, b) => cells.get(basins[a].id).number - cells.get(basins[b].id).number);
  const buttons = inReadingOrder.map((i) => {
    const { id, label, weight } = basins[i];
    const classes = ["basin", weight > ACTIVE_ABOVE ? "" : "dormant", marks.sent.has(id) ? "sent" : "", marks.moved.has(id) ? "moved" : ""];
    const disc = make("span", { class: "disc" }, percent(weight));
    const attributes = { class: classes.join(" "), "data-basin": id, "data-key": id, title: label, "aria-pressed": id === marks.selected, "aria-label": `${label}, ${percent(weight)}` };
    const button = make("button", attributes, disc, make("span", { class: "label", dir: "auto" }, labels[i]));
    const [x, y] = centre(id);
    button.style.setProperty("--weight", weight);
    Object.assign(button.style, { left: `${x - CELL_WIDTH / 2}px`, top: `${y - CENTRE}px` });
    return button;
  });
  redraw(frame, [lines, ...buttons]);
}
