// The answer browser. Stored text only ever enters the page as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const dimensions = JSON.parse(byId("answers").dataset.dimensions);
const queries = [...document.querySelectorAll(".query")];
const searchTexts = new Map();

function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

function verdictsOf(holder) {
  return [...holder.querySelectorAll("script")].flatMap((stored) => JSON.parse(stored.textContent));
}

const fold = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ");

function searchText(query) {
  if (!searchTexts.has(query)) {
    const parts = ".id, .question, .model-text, pre, .calls code, .chunks blockquote";
    const shown = [...query.querySelectorAll(parts)].map((part) => part.textContent);
    const reasons = verdictsOf(query).flatMap((v) => [v.why, ...v.sides.flatMap((s) => s.reasons)]);
    searchTexts.set(query, fold([...shown, ...reasons].join(" ")));
  }
  return searchTexts.get(query);
}

// Smallest first. A query that lacks the figure goes last.
function rank(query) {
  const difference = JSON.parse(query.querySelector(".difference:not([hidden])").dataset.value);
  const disagreement = JSON.parse(query.dataset.disagreement);
  const [value, direction] = {
    battery: [0, 1],
    gain: [difference, -1],
    loss: [difference, 1],
    disagreement: [disagreement, -1],
  }[byId("order").value];
  return value === null ? Number.MAX_VALUE : value * direction;
}

function sort() {
  for (const query of queries) {
    query.querySelectorAll(".difference").forEach((difference, index) => {
      difference.hidden = index !== byId("comparison").selectedIndex;
    });
  }
  const ranks = new Map(queries.map((query) => [query, rank(query)]));
  byId("queries").append(...[...queries].sort((a, b) => ranks.get(a) - ranks.get(b)));
}

function filter() {
  const words = fold(byId("search").value).split(" ").filter(Boolean);
  const category = byId("category").value;
  for (const query of queries) {
    query.hidden = !(
      (!category || query.dataset.category === category) &&
      (!byId("sentinels").checked || "sentinel" in query.dataset) &&
      words.every((word) => searchText(query).includes(word))
    );
  }
  byId("shown").value = `${queries.filter((query) => !query.hidden).length} of ${queries.length}`;
}

function drawSide(side) {
  const rows = dimensions.map((name, index) =>
    element("li", "", element("strong", "", `${name}: ${side.scores[index]} `), side.reasons[index]),
  );
  return element("div", "", element("h5", "", side.name), element("ul", "", ...rows));
}

function drawVerdict(verdict) {
  const scores = verdict.sides.map((side) => `${side.name} ${side.scores.join(" ")}`).join(" · ");
  const title = `${verdict.judge}, pass ${verdict.pass}: prefers ${verdict.prefers}`;
  return element(
    "details",
    "verdict",
    element("summary", "", title, element("span", "note", scores)),
    element("p", "", verdict.why),
    element("div", "sides", ...verdict.sides.map(drawSide)),
  );
}

// A full run has some 30,000 reasons, so a query's are drawn when they are first opened.
function drawVerdicts(holder) {
  let comparison;
  for (const verdict of verdictsOf(holder)) {
    if (verdict.comparison !== comparison) holder.append(element("h4", "", verdict.comparison));
    comparison = verdict.comparison;
    holder.append(drawVerdict(verdict));
  }
}

function reveal(hash) {
  const query = queries.find((candidate) => `#${candidate.id}` === hash);
  if (!query) return;
  if (query.hidden) {
    byId("search").value = byId("category").value = "";
    byId("sentinels").checked = false;
    filter();
  }
  query.open = true;
  query.scrollIntoView();
}

for (const holder of document.querySelectorAll(".verdicts")) {
  holder.addEventListener("toggle", () => drawVerdicts(holder), { once: true });
}
for (const id of ["search", "category", "sentinels"]) byId(id).addEventListener("input", filter);
for (const id of ["comparison", "order"]) byId(id).addEventListener("input", sort);
for (const link of document.querySelectorAll(".sentinels a")) {
  link.addEventListener("click", () => reveal(link.hash));
}
document.querySelector(".controls").hidden = false;
// By now the browser has put back any choices from before a reload.
addEventListener("pageshow", () => {
  sort();
  filter();
  reveal(location.hash);
});
