"use strict";

const { rater, storage, header } = document.body.dataset;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [queries, answers, fields] = ["main section", "article", "fieldset"].map((s) => all(s));
const scoreOf = (field) => field.querySelector(":checked")?.value ?? "";
const notesOf = (answer) => answer.querySelector(".notes input");
const entryOf = (answer) => [...all("fieldset", answer).map(scoreOf), notesOf(answer).value];
let place = 0;

// Each answer has an entry of its own, so that two open tabs do not undo each other.
function withStorage(work) {
  try {
    work(localStorage);
  } catch {
    byId("unsaved").hidden = false;
  }
}

function restore(kept) {
  for (const answer of answers) {
    const entry = JSON.parse(kept.getItem(`${storage}-${answer.dataset.id}`)) ?? [""];
    all("fieldset", answer).forEach((field, index) => {
      for (const input of all("input", field)) input.checked = input.value === entry[index];
    });
    notesOf(answer).value = entry.at(-1);
  }
  showProgress();
}

function keep(answer) {
  withStorage((kept) => kept.setItem(`${storage}-${answer.dataset.id}`, JSON.stringify(entryOf(answer))));
  showProgress();
}

function showProgress() {
  const done = answers.filter((answer) => all("fieldset", answer).every(scoreOf)).length;
  byId("progress").value = `${done} of ${answers.length} answers scored`;
  byId("save").classList.toggle("ready", done === answers.length);
}

function show(index) {
  place = index;
  queries.forEach((query, own) => (query.hidden = own !== index));
  byId("place").value = `Question ${index + 1} of ${queries.length}`;
  byId("previous").disabled = index === 0;
  byId("next").disabled = index === queries.length - 1;
}

// A new answer is to be read from its top, which may be a screen above its scores.
function moveTo(field, from) {
  if (!field) return byId("save").focus();
  const index = queries.indexOf(field.closest("section"));
  const isNewQuery = index !== place || !from;
  const answer = field.closest("article");
  show(index);
  const isNewAnswer = answer !== from?.closest("article");
  (field.querySelector(":checked") ?? field.querySelector("input")).focus({ preventScroll: isNewAnswer });
  if (isNewQuery) scrollTo(0, 0);
  else if (isNewAnswer) answer.scrollIntoView();
}

function onKey(event) {
  const field = event.target.closest("fieldset");
  if (!field || event.ctrlKey || event.metaKey || event.altKey) return;
  const chosen = all("input", field).find((input) => input.value === event.key);
  let step = 1;
  if (chosen) {
    if (event.repeat) return;
    chosen.checked = true;
  } else if (event.key === "Backspace") {
    step = scoreOf(field) || field === fields[0] ? 0 : -1;
    for (const input of all("input", field)) input.checked = false;
  } else if (event.key !== "Enter") {
    return;
  }
  event.preventDefault();
  keep(field.closest("article"));
  moveTo(fields[fields.indexOf(field) + step], field);
}

function markAnchors(event) {
  const dimension = event.target.closest("fieldset")?.dataset.dimension;
  const aside = document.querySelector("aside");
  for (const anchors of all("div", aside)) {
    if (anchors.classList.toggle("current", anchors.dataset.dimension === dimension)) {
      aside.scrollTop = anchors.offsetTop - aside.clientHeight / 2;
    }
  }
}

function save() {
  const cell = (text) => `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  const rows = [JSON.parse(header), ...answers.map((a) => [a.dataset.id, rater, ...entryOf(a)])];
  const text = rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  link.download = `${rater}.csv`;
  link.click();
}

const firstIn = (query) => query.querySelector("fieldset");
document.addEventListener("keydown", onKey);
document.addEventListener("focusin", markAnchors);
document.querySelector("main").addEventListener("input", (event) => keep(event.target.closest("article")));
byId("previous").addEventListener("click", () => moveTo(firstIn(queries[place - 1])));
byId("next").addEventListener("click", () => moveTo(firstIn(queries[place + 1])));
byId("save").addEventListener("click", save);
addEventListener("storage", () => withStorage(restore));
showProgress();
withStorage(restore);
moveTo(fields[fields.findLastIndex(scoreOf) + 1] ?? fields[0]);
