// Logging in, and keeping the page in step with the memory. What cannot be checked against the server is not shown.

import { Lost, Refused, request, token } from "./api.js";
import { listenForChanges, openEditor } from "./editing.js";
import { find, localDate, make, percent, plot, quiet, redraw } from "./elements.js";
import { changeDetails, movesAt, weightRows } from "./history.js";
import { drawMap, forgetLayout } from "./map.js";

const [REFRESH_MS, BUSY_MS, TYPING_MS] = [4000, 1000, 200];
const NOTES_A_PAGE = 30;
// What the user chose outlasts a reload. It is not in the address, where a question would enter the browser's history.
const chosen = { basin: null, change: null, query: "", budget: "200", search: "", ...JSON.parse(sessionStorage.getItem("chosen")) };

let memory = null;
let changes = [];
let past = null;
let sent = new Set();
let notesShown = NOTES_A_PAGE;
let [refreshes, questions, visits] = [0, 0, 0];
let [refreshing, typing] = [];

function choose(values) {
  Object.assign(chosen, values);
  sessionStorage.setItem("chosen", JSON.stringify(chosen));
}

function clear() {
  [memory, changes, past, sent] = [null, [], null, new Set()];
  [questions, visits] = [questions + 1, visits + 1];
  for (const part of document.querySelectorAll(":not(dialog *)[data-memory]")) part.replaceChildren();
  for (const part of document.querySelectorAll("main, #start, #progress, #undo")) part.hidden = true;
}

function logOut(message = "") {
  sessionStorage.clear();
  clearTimeout(refreshing);
  clear();
  forgetLayout();
  Object.assign(chosen, { basin: null, change: null, query: "", budget: "200", search: "" });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const part of document.querySelectorAll("[data-memory], #done")) part.replaceChildren();
  find("#problem").textContent = message;
  find("#logout").hidden = find("#lost").hidden = true;
  find("#login").hidden = false;
}

async function refresh() {
  clearTimeout(refreshing);
  const turn = ++refreshes;
  let busy = false;
  find("#login").hidden = true;
  find("#logout").hidden = false;
  try {
    // The import is asked first, so that a memory shown beside "done" holds all of it.
    const [access, imported] = await Promise.all([request("GET", "/access"), request("GET", "/import")]);
    const [latest, log] = await Promise.all([request("GET", "?notes=true"), request("GET", "/changes")]);
    if (turn !== refreshes) return;
    find("#lost").hidden = true;
    document.body.classList.toggle("writable", access.write);
    busy = imported.running;
    showProgress(imported);
    find("#start").hidden = latest.initialized || busy;
    find("main").hidden = find("#undo").hidden = !latest.initialized;
    if (JSON.stringify([latest, log.changes]) !== JSON.stringify([memory, changes])) {
      [memory, changes] = [latest, log.changes];
      if (latest.initialized) [showMemory(), visit(chosen.change), ask()];
    } else if (find("#size").classList.contains("failed")) ask();
  } catch (error) {
    if (turn !== refreshes || !token()) return;
    if (error instanceof Refused && error.status === 401) return logOut("That token was not accepted.");
    clear();
    const cause = error instanceof Lost ? "The server cannot be reached" : `The server cannot give the memory (${error.message})`;
    Object.assign(find("#lost"), { hidden: false, textContent: `${cause}, so the memory is hidden: it may have changed. Trying again…` });
    busy = true;
  }
  refreshing = setTimeout(refresh, busy ? BUSY_MS : REFRESH_MS);
}

function showProgress({ running, total, done, failed, skipped, error }) {
  const outcome = error ? `The import stopped: ${error}` : running ? "Importing." : "The import is done.";
  find("#progress").hidden = !total;
  find("#progress-text").textContent = `${outcome} Conversations read: ${done} of ${total}. ${failed ? `Failed: ${failed}. ` : ""}${skipped}`;
  Object.assign(find("#progress progress"), { max: total || 1, value: done, hidden: !running });
}

const place = () => (chosen.change === null ? changes.length - 1 : changes.findIndex(({ id }) => id === chosen.change));

function showMemory() {
  const { phase, updateCount, entropy, emerging, meta } = memory.state;
  if (place() < 0) choose({ change: null });
  past = null; // It may hold what has since been forgotten.
  find("#facts").textContent = `Phase ${phase}, ${meta.recentTrajectory} · updates: ${updateCount} · notes: ${memory.notes.length} · entropy ${entropy.toFixed(3)}`;
  find("#emerging").textContent = emerging.length ? `Emerging: ${emerging.join("; ")}` : "";
  for (const name of ["query", "budget", "search"]) if (find(`#${name}`).value !== chosen[name]) find(`#${name}`).value = chosen[name];
  showMap();
  showNotes();
}

function showMap() {
  if (!memory?.initialized) return;
  const { basins } = chosen.change !== null && past ? past.state : memory.state;
  const moved = chosen.change === null ? new Map() : movesAt(changes, place());
  find("#map").classList.toggle("past", chosen.change !== null);
  drawMap(find("#map"), basins, { selected: chosen.basin, sent, moved });
  redraw(find("#basins"), weightRows(basins, changes, place(), chosen.basin));
  find("#change").replaceChildren(...(past ? changeDetails(changes, place(), past) : []));
  Object.assign(find("#scrub"), { max: changes.length - 1, value: place() });
}

// Null is the present, which follows new changes.
async function visit(id) {
  const turn = ++visits;
  choose({ change: id === changes.at(-1).id ? null : id });
  const found = await request("GET", `/changes/${changes[place()].id}`).catch(() => null);
  if (turn !== visits) return;
  if (!found) choose({ change: null });
  past = found;
  showMap();
}

function showNotes() {
  const { basins } = memory.state;
  const basin = basins.find(({ id }) => id === chosen.basin);
  const words = chosen.search.toLowerCase().split(/\s+/).filter(Boolean);
  // A search looks in all basins.
  const wanted = (note) => (words.length ? words.every((word) => `${note.text} ${note.quote}`.toLowerCase().includes(word)) : !basin || note.basin === basin.id);
  const notes = memory.notes.filter(wanted).reverse();
  redraw(find("#detail"), basin && !words.length ? about(basin) : [make("h2", {}, "All notes")]);
  find("#found").textContent = notes.length ? `Notes: ${notes.length}, newest first` : words.length ? "No note has these words." : "No notes yet.";
  redraw(find("#notes"), notes.slice(0, notesShown).map((note) => noteItem(note, basins)));
  find("#more").hidden = notes.length <= notesShown;
}

function noteItem(note, basins) {
  const home = basins.find(({ id }) => id === note.basin)?.label ?? "Unfiled";
  const source = note.conversation === "by-hand" ? "written by you" : `conversation ${note.conversation}${note.by_user ? " · reworded by you" : ""}`;
  const edit = make("button", { class: "writes", "data-key": note.id, "aria-label": `Correct: ${note.text}` }, "Correct");
  edit.onclick = () => openEditor(note, basins);
  return make(
    "li",
    {},
    make("p", { dir: "auto" }, note.text === note.quote ? `“${note.quote}”` : note.text),
    quiet(note.text === note.quote ? "" : `“${note.quote}”`),
    quiet(`${home} · ${localDate(note.date)} · ${source}${note.repeats ? ` · said ${note.repeats + 1} times` : ""}`),
    edit,
  );
}

function about(basin) {
  const linked = memory.state.basins.filter(({ id }) => id !== basin.id && basin.connections.includes(id)).map(({ label }) => label);
  return [
    make("h2", { dir: "auto" }, basin.label),
    make("p", { dir: "auto" }, basin.description),
    plot(changes.map(({ weights }) => weights[basin.id])),
    quiet(`Weight now ${percent(basin.weight)} · conversations: ${basin.conversationCount}`),
    quiet(basin.keywords.length ? `Keywords: ${basin.keywords.join(", ")}` : ""),
    quiet(linked.length ? `Connects to ${linked.join(", ")}` : ""),
    make("button", { "data-basin": basin.id, "data-key": "all" }, "Show all notes"),
  ];
}

// The last block goes at once, since it may not be this question's, or this memory's.
function dropBlock(words) {
  questions++;
  sent = new Set();
  find("#block").textContent = "";
  Object.assign(find("#size"), { textContent: words, className: "quiet" });
}

async function ask() {
  const query = chosen.query.trim();
  const valid = find("#budget").validity.valid;
  dropBlock(!query ? "Type a question to see its block." : valid ? "Asking…" : "The budget is a whole number of tokens, or empty for none.");
  const [turn, budget] = [questions, chosen.budget === "" ? null : Number(chosen.budget)];
  try {
    const block = query && valid ? await request("POST", "/context", { query, budget }) : null;
    if (turn !== questions) return;
    if (block) {
      find("#block").textContent = block.text;
      const nothing = `Nothing: no note bears on this question${budget === null ? "" : " and fits the budget"}.`;
      find("#size").textContent = block.text ? `${block.tokens}${budget === null ? "" : ` of ${budget}`} tokens` : nothing;
      sent = new Set(block.items.map(({ kind, id }) => (kind === "note" ? memory.notes.find((note) => note.id === id)?.basin : id)));
    }
  } catch (error) {
    if (turn !== questions) return;
    const cause = error instanceof Lost ? "The server did not answer." : error.message;
    Object.assign(find("#size"), { textContent: `No block. ${cause} Trying again…`, className: "problem failed" });
  }
  showMap();
}

// An error stays until the next change, whatever else succeeds meanwhile.
async function change(work, problem = find("#problem")) {
  find("#problem").textContent = problem.textContent = find("#done").textContent = "";
  try {
    find("#done").textContent = await work();
  } catch (error) {
    problem.textContent = error.message;
  }
  if (token()) await refresh();
  if (document.activeElement === document.body && !find("main").hidden) find("#search").focus({ preventScroll: true });
}

find("#login").onsubmit = (event) => {
  event.preventDefault();
  // A header cannot hold other characters, and no token has any.
  sessionStorage.setItem("token", find("#token").value.trim().replace(/[^ -~]/g, "?"));
  event.target.reset();
  find("#problem").textContent = "";
  refresh();
};
find("#logout").onclick = () => logOut();
find("main").onclick = (event) => {
  const id = event.target.closest("[data-basin]")?.dataset.basin;
  if (id === undefined) return;
  choose({ basin: id === chosen.basin ? null : id, search: "" });
  [find("#search").value, notesShown] = ["", NOTES_A_PAGE];
  showMap();
  showNotes();
  if (event.detail) find("#detail").scrollIntoView({ block: "nearest" });
};
find("#ask").onsubmit = (event) => event.preventDefault();
find("#ask").oninput = () => {
  choose({ query: find("#query").value, budget: find("#budget").value });
  dropBlock("Asking…");
  clearTimeout(typing);
  typing = setTimeout(() => memory && ask(), TYPING_MS);
};
find("#search").oninput = (event) => {
  choose({ search: event.target.value });
  showNotes();
};
find("#more").onclick = () => {
  notesShown += 4 * NOTES_A_PAGE;
  showNotes();
};
find("#add").onclick = () => openEditor(null, memory.state.basins, chosen.basin);
find("#scrub").oninput = (event) => visit(changes[event.target.value].id);
find("#earlier").onclick = () => visit(changes[Math.max(0, place() - 1)].id);
find("#later").onclick = () => visit(changes[Math.min(changes.length - 1, place() + 1)].id);
addEventListener("resize", showMap);
// A tab in the background is refreshed seldom, so what it shows on return may be old.
document.addEventListener("visibilitychange", () => !document.hidden && token() && refresh());
listenForChanges(change);
if (token()) refresh();
else logOut();
