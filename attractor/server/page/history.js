// What one change did, and each basin's weight over all of them.

import { localDate, make, percent, plot, quiet } from "./elements.js";

const KINDS = { seed: "The memory was started", ingest: "A conversation was read", "basin change": "A basin was added or removed", "note change": "You changed a note", "outside edit": "The exported file was edited" };

// The basins whose weight the change at this place raised or lowered by a point or more, with the step.
export function movesAt(changes, place) {
  const [before, after] = [changes[place - 1]?.weights, changes[place]?.weights ?? {}];
  const steps = before && changes[place].kind !== "seed" ? Object.entries(after).map(([id, weight]) => [id, weight - (before[id] ?? 0)]) : [];
  return new Map(steps.filter(([, step]) => Math.abs(step) >= 0.005).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1])));
}

export function changeDetails(changes, place, past) {
  const { kind, date, conversation, summary } = changes[place];
  const labels = new Map(past.state.basins.map(({ id, label }) => [id, label]));
  const moves = [...movesAt(changes, place)].map(([id, step]) => `${labels.get(id)} ${step > 0 ? "+" : "−"}${Math.round(100 * Math.abs(step))}`);
  const notes = (title, some) => some.map(({ text }) => make("p", { dir: "auto" }, `${title}: ${text}`));
  return [
    make("p", {}, make("strong", {}, `Change ${place + 1} of ${changes.length}${place < changes.length - 1 ? ". The map shows the past" : ", the present"}. `), `${KINDS[kind] ?? kind}.`),
    quiet(conversation ? `${localDate(date)} · conversation ${conversation}` : ""),
    make("p", { dir: "auto" }, summary ?? ""),
    quiet(moves.length ? `In points: ${moves.slice(0, 8).join(", ")}${moves.length > 8 ? `, and ${moves.length - 8} more` : ""}` : ""),
    ...notes("Note added", past.added),
    ...notes("Note taken away", past.removed),
  ];
}

export function weightRows(basins, changes, place, selected) {
  return basins
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ id, label, weight }) => {
      const cells = [label, plot(changes.map(({ weights }) => weights[id]), place), percent(weight)];
      return make("button", { "data-basin": id, "data-key": id, "aria-pressed": id === selected }, ...cells.map((cell) => make("span", { dir: "auto" }, cell)));
    });
}
