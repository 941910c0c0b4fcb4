// Changing the memory: notes, forgetting, undo and imports. `change` runs a request, reports it and refreshes the page.

import { Refused, request } from "./api.js";
import { find, make } from "./elements.js";

const MOST_BYTES = 20 * 2 ** 20;
const MOST_SHOWN = 50;
let edited = null;

export function openEditor(note, basins, home) {
  edited = note;
  find("#editor-title").textContent = note ? "Correct this note" : "Add a note";
  find("#note-text").value = note?.text ?? "";
  find("#note-basin").replaceChildren(new Option("Unfiled", ""), ...basins.map(({ id, label }) => new Option(label, id)));
  find("#note-basin").value = (note ? note.basin : home) ?? "";
  find("#removal").hidden = !note;
  find("#editor .problem").textContent = "";
  find("#editor").showModal();
}

function confirmed(warning, notes) {
  const dialog = find("#confirm");
  const more = notes.length > MOST_SHOWN ? [make("li", {}, `And ${notes.length - MOST_SHOWN} more.`)] : [];
  find("#warning").textContent = warning;
  find("#doomed").replaceChildren(...notes.slice(0, MOST_SHOWN).map(({ text }) => make("li", { dir: "auto" }, text)), ...more);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      find("#doomed").replaceChildren();
      resolve(dialog.returnValue === "yes");
    };
  });
}

// The server refuses a wide forget once, with a list of what would go.
async function forget(target, confirm = false) {
  try {
    const { notes } = await request("POST", "/forget", { target, confirm });
    return `Forgotten for good. Notes erased: ${notes.length}.`;
  } catch (error) {
    if (!(error instanceof Refused && error.reply.notes)) throw error;
    return (await confirmed(error.reply.warning, error.reply.notes)) ? forget(target, true) : "Nothing was forgotten.";
  }
}

async function upload(file) {
  if (file.size > MOST_BYTES) throw new Error("The page takes files of up to 20 MB. Give it the export's conversations.json alone, or run `attractor ingest` on the file.");
  await request("POST", `/import?name=${encodeURIComponent(file.name)}`, file);
  return "";
}

export function listenForChanges(change) {
  const editor = find("#editor");
  const notePath = () => `/notes/${edited.id}`;
  // An error shows inside the dialog, which stays open so that nothing typed is lost.
  const inEditor = (work) => change(async () => [await work(), editor.close()][0], find("#editor .problem"));
  editor.onclose = () => (find("#note-text").value = "");
  find("#editor .cancel").onclick = () => editor.close();
  find("#editor form").onsubmit = (event) => {
    event.preventDefault();
    const body = { text: find("#note-text").value, basin: find("#note-basin").value };
    inEditor(() => (edited ? request("PATCH", notePath(), body) : request("POST", "/notes", body)).then(() => "Saved."));
  };
  find("#remove").onclick = () => inEditor(() => request("DELETE", notePath()).then(() => "Removed. Undo brings it back."));
  find("#forget").onclick = () =>
    inEditor(async () => ((await confirmed("Erase this note for good? There is no undo.", [edited])) ? forget(edited.id) : "Nothing was forgotten."));
  find("#undo").onclick = () => change(async () => (await request("POST", "/undo")).message);
  find("#words").onsubmit = (event) => {
    event.preventDefault();
    const [words, allowing] = [find("#phrase").value, event.submitter.value === "allow"];
    event.target.reset();
    change(async () => {
      if (allowing) return (await request("POST", "/allow", { words })).message;
      return (await confirmed(`Erase “${words}” from the memory for good? There is no undo.`, [])) ? forget(words) : "Nothing was forgotten.";
    });
  };
  find("#seed").onsubmit = (event) => {
    event.preventDefault();
    const labels = find("#labels").value.split("\n").filter((label) => label.trim());
    change(async () => (await request("POST", "/seed", { basins: labels.map((label) => ({ label: label.trim() })) })).message);
  };
  for (const zone of document.querySelectorAll(".drop")) {
    const input = zone.querySelector("input");
    input.onchange = () => change(() => upload(input.files[0]).finally(() => (input.value = "")));
    zone.ondragover = (event) => event.preventDefault();
    zone.ondrop = (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file) change(() => upload(file));
    };
  }
}
