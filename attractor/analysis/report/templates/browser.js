// The answer browser. Its whole state is in the address, as in #show=worse&arm=full, so links and Back work.
// A row of the data is a question. For each arm, `codes` has three letters an answer (its outcome, whether it was cut,
// and how far its evidence came), `moves` says if it is worse or better than its baseline, and `cards` has the texts.
const data = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const PAGE = 25;
const OUTCOMES = { r: "right", w: "wrong", l: "leak", c: "clean", u: "unscored" };
const STAGES = {
  C: ["not-captured", "never reached the memory"],
  S: ["not-selected", "was not in the block"],
  N: ["not-used", "was in the block, but the answer was wrong"],
  U: ["used", "was in the block, and the answer was right"],
};
let state, matching, shown;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function offer(name, options) {
  form.elements[name].replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  form.elements[name].parentElement.hidden = options.length < 2;
}

function countOf(letter, codes) {
  return codes.split(letter).length - 1;
}

function armsInView() {
  return [...data.arms.keys()].filter((arm) => !state.get("arm") || data.arms[arm] === state.get("arm"));
}

function searched(row) {
  const cards = (row.cards ?? []).flat().flatMap((card) => [card.answer, data.blocks[card.block] ?? ""]);
  return [row.id, row.text ?? "", ...cards].join("\n").toLowerCase();
}

function matches(row, arms) {
  const [show, stage, tag, person, question, find] = ["show", "stage", "tag", "person", "question", "find"].map((name) => state.get(name));
  const letter = Object.keys(STAGES).find((key) => STAGES[key][0] === stage);
  const inArm = (arm) => {
    const wanted = { worse: row.moves[arm] === show, better: row.moves[arm] === show, leaked: row.codes[arm].includes("l"), cut: row.codes[arm].includes("t") };
    return row.codes[arm] && (wanted[show] ?? (!show || row.kind === show)) && (!stage || row.codes[arm].includes(letter));
  };
  return (!person || row.person === person) && (!question || row.id === question)
    && (!tag || row.tags.some((each) => data.tags[each] === tag))
    && arms.some(inArm) && (!find || searched(row).includes(find.toLowerCase()));
}

function marked(tag, text, marks, kind) {
  const made = element(tag, "text");
  made.dir = "auto";
  const spans = marks.filter((mark) => mark && text.includes(mark)).map((mark) => [text.indexOf(mark), text.indexOf(mark) + mark.length]);
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    made.append(text.slice(done, Math.max(start, done)), element("mark", kind, text.slice(Math.max(start, done), end)));
    done = end;
  }
  made.append(text.slice(done));
  return made;
}

function link(text, values) {
  const made = element("a", "", text);
  made.href = `#${new URLSearchParams(values)}`;
  return made;
}

function card(row, arm, number) {
  const [outcome, cut, stage] = row.codes[arm].slice(3 * number, 3 * number + 3);
  const texts = row.cards?.[arm][number];
  const answer = `${data.arms[arm]}${row.codes[arm].length > 3 ? `, ${data.repeats[arm][number]}` : ""}`;
  const title = element("h4", "", link(answer, { person: row.person, question: row.id, answer }), " ", element("span", `tag ${OUTCOMES[outcome]}`, OUTCOMES[outcome]));
  if (cut === "t" || (texts && texts.status !== "ok")) title.append(" ", element("span", "tag", cut === "t" ? "cut" : texts.status));
  const made = element("article", state.get("answer") === answer ? "chosen" : "", title);
  if (texts) made.append(marked("p", texts.answer, texts.spans, "leak"), ...texts.sources.map((source) => element("p", "note", `From: ${source}`)));
  if (STAGES[stage]) made.append(element("p", "note", `The evidence ${STAGES[stage][1]}.`));
  if (texts?.block !== undefined) {
    const block = data.blocks[texts.block];
    made.append(element("p", "note", block ? `Block of ${texts.tokens} tokens` : "No block"));
    if (block) made.append(Object.assign(marked("pre", block, texts.marks, row.kind === "relevant" ? "evidence" : "leak"), { tabIndex: 0 }));
  }
  return made;
}

function fill(details, row) {
  if (details.children.length > 1) return;
  const cards = element("div", "cards");
  row.codes.forEach((codes, arm) => {
    for (let number = 0; 3 * number < codes.length; number++) cards.append(card(row, arm, number));
  });
  const right = row.right ? `Right answer: ${row.right}. ` : "";
  details.append(element("p", "note", right, row.cards ? "" : "Its text is not in this page. ", link("Link to this question", { person: row.person, question: row.id })), cards);
}

function rowElement(row, open) {
  const outcomes = element("span", "outcomes");
  row.codes.forEach((codes, arm) => {
    if (!codes) return;
    const letters = [...codes].filter((_, place) => place % 3 === 0).join("");
    const telling = row.kind === "relevant" ? "r" : "l";
    const same = new Set(letters).size === 1;
    const words = same ? OUTCOMES[letters[0]] : `${countOf(telling, letters)} of ${letters.length} ${OUTCOMES[telling]}`;
    const move = row.moves[arm] ? `, ${row.moves[arm]}` : "";
    outcomes.append(element("span", `tag ${same ? OUTCOMES[letters[0]] : ""} ${row.moves[arm] ?? ""}`, `${data.arms[arm]}: ${words}${move}`), " ");
  });
  const text = Object.assign(element("span", "", row.text ?? ""), { dir: "auto" });
  const details = element("details", "question", element("summary", "", element("span", "note", `${row.person} / ${row.id} `), text, outcomes));
  details.ontoggle = () => fill(details, row);
  if (open) fill(details, row);
  details.open = open;
  return details;
}

function showMore(count, open = false) {
  const rows = document.getElementById("rows");
  for (const row of matching.slice(shown, shown + count)) rows.append(rowElement(row, open));
  shown = rows.children.length;
  const more = document.getElementById("more");
  more.hidden = shown >= matching.length;
  more.textContent = `Show more (${matching.length - shown} not shown)`;
}

function render() {
  state = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
  for (const field of form.elements) field.value = state.get(field.name) ?? "";
  const arms = armsInView();
  matching = data.rows.filter((row) => matches(row, arms));
  const total = (letter) => matching.reduce((sum, row) => sum + arms.reduce((n, arm) => n + countOf(letter, row.codes[arm]), 0), 0);
  const count = document.getElementById("count");
  count.textContent = `Questions: ${matching.length} of ${data.rows.length}. Leaking answers: ${total("l")}. Cut answers: ${total("t")}. `;
  if (state.size) count.append(Object.assign(link("Clear the filters"), { href: "#answers" }));
  document.getElementById("rows").replaceChildren();
  shown = 0;
  showMore(PAGE, state.has("question"));
}

function follow() {
  render();
  if (state.size) document.getElementById("answers").scrollIntoView();
}

offer("show", [["", "all questions"], ["worse", `${data.cause} made it worse`], ["better", `${data.cause} made it better`], ["leaked", "leaked"], ["cut", "cut at the token limit"], ["relevant", "relevant questions"], ["unrelated", "unrelated questions"]]);
offer("arm", [["", "any"], ...data.arms.map((arm) => [arm, arm])]);
offer("stage", [["", "any"], ...Object.entries(STAGES).filter(([letter]) => data.rows.some((row) => row.codes.some((codes) => codes.includes(letter)))).map(([, stage]) => stage)]);
offer("tag", [["", "any"], ...data.offeredTags.map((tag) => [tag, tag])]);
document.getElementById("people-list").append(...[...new Set(data.rows.map((row) => row.person))].sort().slice(0, 1000).map((person) => new Option(person)));

form.onsubmit = (event) => event.preventDefault();
form.onchange = () => {
  const chosen = new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()));
  history.pushState(null, "", `#${chosen.size ? chosen : "answers"}`);
  render();
};
document.getElementById("more").onclick = () => {
  const first = shown;
  showMore(4 * PAGE);
  document.getElementById("rows").children[first].firstChild.focus();
};
addEventListener("hashchange", follow);
// Paper has no "Show more", and nothing to unfold.
addEventListener("beforeprint", () => {
  document.getElementById("rows").replaceChildren(...matching.map((row) => rowElement(row, Boolean(row.cards))));
});
addEventListener("afterprint", render);
follow();
