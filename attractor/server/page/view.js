// Logging in, and keeping the page in step with the memory.

import { drawMap, make, percent, sparkline } from "./map.js";

const REFRESH_MS = 10_000;
const TYPING_MS = 200;
const UNFILED = "";

const find = (selector) => document.querySelector(selector);
let memory = null;
let selected = null;
let sent = new Set();
let asked = 0;
let typing;

// Addresses are relative, so that a proxy may serve the page under any path.
async function request(path, body) {
  const token = sessionStorage.getItem("token");
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`api/attractor${path}`, { ...options, headers: { authorization: `Bearer ${token}` } });
  if (token !== sessionStorage.getItem("token")) throw new Error(""); // Logged out meanwhile.
  if (response.status === 401) {
    logOut();
    throw new Error("That token was not accepted.");
  }
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

async function reporting(work) {
  try {
    await work();
    find("#problem").textContent = "";
  } catch (error) {
    const unreachable = error instanceof TypeError || error instanceof SyntaxError;
    find("#problem").textContent = unreachable ? "The server cannot be reached." : error.message;
  }
}

async function refresh() {
  find("#login").hidden = true;
  find("#logout").hidden = false;
  const latest = await request("?notes=true");
  find("main").hidden = !latest.initialized;
  if (!latest.initialized) throw new Error(latest.message);
  if (JSON.stringify(latest) === JSON.stringify(memory)) return;
  memory = latest;
  const { basins, phase, updateCount, entropy, emerging, meta } = memory.state;
  const unfiled = notesOf(UNFILED).length;
  find("#facts").textContent =
    `Phase ${phase}, ${meta.recentTrajectory} · updates: ${updateCount} · notes: ${memory.notes.length} · entropy ${entropy.toFixed(3)}`;
  find("#emerging").textContent = emerging.length ? `Emerging: ${emerging.join("; ")}` : "";
  drawMap(find("#map"), basins);
  const row = (id, ...cells) => make("button", { "data-basin": id }, ...cells.map((cell) => make("span", {}, cell)));
  find("#basins").replaceChildren(
    ...basins.toSorted((a, b) => b.weight - a.weight).map((basin) => row(basin.id, basin.label, sparkline(basin), percent(basin.weight))),
    ...(unfiled ? [row(UNFILED, "Unfiled notes", "", unfiled)] : []),
  );
  select(selected);
  await ask();
}

const notesOf = (id) => memory.notes.filter((note) => (note.basin ?? UNFILED) === id).reverse();
const quiet = (text) => make("p", { class: "quiet", dir: "auto" }, text);

function select(id) {
  const basin = memory.state.basins.find((basin) => basin.id === id);
  selected = basin || id === UNFILED ? id : null;
  const parts = basin ? about(basin) : [selected === UNFILED ? make("h2", {}, "Unfiled notes") : quiet("Select a basin to see its notes.")];
  const notes = notesOf(selected).map(({ text, quote, date }) =>
    make("li", {}, make("p", { dir: "auto" }, text === quote ? `“${quote}”` : text), quiet(date.slice(0, 10) + (text === quote ? "" : `: “${quote}”`))),
  );
  find("#detail").replaceChildren(...parts, selected !== null && !notes.length ? quiet("No notes yet.") : make("ul", {}, ...notes));
  highlight();
}

function about(basin) {
  const linked = memory.state.basins.filter(({ id }) => basin.connections.includes(id)).map(({ label }) => label);
  return [
    make("h2", { dir: "auto" }, basin.label),
    make("p", { dir: "auto" }, basin.description),
    sparkline(basin),
    quiet(`Weight ${percent(basin.weight)} · conversations: ${basin.conversationCount}`),
    quiet(basin.keywords.length ? `Keywords: ${basin.keywords.join(", ")}` : ""),
    quiet(linked.length ? `Connects to ${linked.join(", ")}` : ""),
  ];
}

function highlight() {
  for (const element of document.querySelectorAll("[data-basin], #map line")) {
    const { basin, from, to } = element.dataset;
    element.classList.toggle("selected", [basin, from, to].includes(selected));
    element.classList.toggle("sent", sent.has(basin));
  }
}

async function ask() {
  const [query, budget, turn] = [find("#query").value.trim(), find("#budget"), ++asked];
  const block = query && budget.validity.valid ? await request("/context", { query, budget: budget.valueAsNumber }) : null;
  if (turn !== asked) return; // A later question has overtaken this one.
  find("#block").textContent = block?.text ?? "";
  find("#size").textContent = block?.text
    ? `${block.tokens} of ${budget.value} tokens`
    : block
      ? "Nothing: no memory both bears on this question and fits the budget."
      : query
        ? "The budget is a whole number of tokens."
        : "Type a question to see its block.";
  const home = ({ kind, id }) => (kind === "note" ? memory.notes.find((note) => note.id === id)?.basin : id);
  sent = new Set(block?.items.map(home).filter(Boolean));
  highlight();
}

function logOut() {
  sessionStorage.removeItem("token");
  memory = selected = null;
  for (const part of document.querySelectorAll("#facts, #map, #emerging, #basins, #block, #detail")) part.replaceChildren();
  find("#ask").reset();
  find("main").hidden = find("#logout").hidden = true;
  find("#login").hidden = false;
}

function choose(event) {
  const target = event.target.closest("[data-basin]");
  if (target && (event.type === "click" || ["Enter", " "].includes(event.key))) {
    event.preventDefault();
    select(target.dataset.basin);
    find("#detail").firstChild.scrollIntoView({ block: "nearest" });
  }
}

find("#login").addEventListener("submit", (event) => {
  event.preventDefault();
  // A header cannot hold other characters, and no token has any.
  sessionStorage.setItem("token", find("#token").value.trim().replace(/[^ -~]/g, "?"));
  event.target.reset();
  reporting(refresh);
});
find("#logout").addEventListener("click", () => reporting(logOut));
find("#left").addEventListener("click", choose);
find("#map").addEventListener("keydown", choose);
find("#ask").addEventListener("submit", (event) => event.preventDefault());
find("#ask").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => reporting(ask), TYPING_MS);
});
setInterval(() => sessionStorage.getItem("token") && !document.hidden && reporting(refresh), REFRESH_MS);
reporting(sessionStorage.getItem("token") ? refresh : logOut);
