// The answer browser. The address holds the whole view, so it can be copied, reloaded or gone back to.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const form = document.querySelector(".controls");
const queries = all(".query");
const SETTINGS = ["search", "category", "comparison", "order"];
const usual = (name) => form.elements[name].options?.[0].value ?? "";
let opened = []; // ids, the latest last
let searched = { typed: "", matches: null, run: 0 };
let sortedBy = "";

function writeAddress(how) {
  const view = new URLSearchParams(opened.map((id) => ["query", id]));
  for (const name of SETTINGS) {
    if (form.elements[name].value !== usual(name)) view.set(name, form.elements[name].value);
  }
  if (form.elements.sentinels.checked) view.set("sentinels", "1");
  history[how](null, "", `#${view.toString() || "answers"}`);
}

async function readAddress() {
  const view = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
  for (const name of SETTINGS) {
    const control = form.elements[name];
    control.value = view.get(name) ?? usual(name);
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
  form.elements.sentinels.checked = view.has("sentinels");
  opened = view.getAll("query");
  for (const query of queries) query.open = opened.includes(query.dataset.id);
  const latest = queries.find((query) => query.dataset.id === opened.at(-1));
  const target = latest ?? (view.size ? form : null);
  await Promise.all(queries.filter((query) => query.open).map(fill));
  await arrange();
  target?.scrollIntoView();
}

// Those with all their judgments come first, and those with no figure last.
function rank(query, index) {
  const result = query.querySelectorAll(".result")[index];
  const [difference, range] = JSON.parse(result.dataset.ranks);
  const [value, sign] = { gain: [difference, -1], loss: [difference, 1], disagreement: [range, -1] }[form.elements.order.value];
  return [value === null ? 2 : Number(Boolean(result.querySelector(".tag"))), sign * value];
}

function sort() {
  const [index, order] = [form.elements.comparison.selectedIndex, form.elements.order.value];
  if (`${index} ${order}` === (sortedBy || "0 battery")) return;
  sortedBy = `${index} ${order}`;
  for (const query of queries) {
    query.querySelectorAll(".result").forEach((result, own) => (result.hidden = own !== index));
  }
  const ranked = queries.map((query) => [...(order === "battery" ? [0, 0] : rank(query, index)), query]);
  ranked.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  document.getElementById("queries").append(...ranked.map((own) => own[2]));
}

// False if a later search has taken over.
async function search(typed) {
  const [words, run, matches] = [wordsOf(typed), ++searched.run, new Map()];
  if (typed === searched.typed) return true;
  let problem = "";
  for (const [at, query] of words.length ? queries.entries() : []) {
    if (query.dataset.part) form.elements.shown.value = `Searching: ${at} of ${queries.length}`;
    matches.set(query, await findIn(query, words).catch((error) => void (problem = ` Not all were searched: ${error.message}`)));
    if (run !== searched.run) return false;
  }
  for (const query of queries) showMatch(query, matches.get(query));
  searched = { typed, run, problem, matches: words.length ? matches : null };
  return true;
}

async function arrange() {
  const { category, sentinels, shown } = form.elements;
  sort();
  if (!(await search(form.elements.search.value))) return;
  for (const query of queries) {
    query.hidden = !(
      (!category.value || query.dataset.category === category.value) &&
      (!sentinels.checked || "sentinel" in query.dataset) &&
      (!searched.matches || searched.matches.get(query))
    );
  }
  shown.value = `${queries.filter((query) => !query.hidden).length} of ${queries.length}${searched.problem ?? ""}`;
  highlight(all(".query[open] .body"), wordsOf(searched.typed));
  all(".query[open]").forEach(fitTables);
}

async function fill(query) {
  const body = query.querySelector(".body");
  try {
    if (query.dataset.part) body.innerHTML = await htmlOf(query);
    delete query.dataset.part;
  } catch (error) {
    body.textContent = error.message;
  }
}

// A cut-off figure reads as another figure, so a table gets room, or a sign that there is more.
function fitTables(within) {
  const isCut = (text) => text.scrollWidth > text.clientWidth + 1;
  for (const text of all(".model-text", within)) {
    if (!isCut(text)) continue;
    for (const article of all("article:not([data-chosen])", text.closest(".sides"))) widen(article, true);
  }
  for (const text of all(".model-text", within)) text.closest("article").classList.toggle("cut", isCut(text));
}

function widen(article, isWide) {
  article.classList.toggle("wide", isWide);
  article.querySelector(".widen")?.setAttribute("aria-pressed", isWide);
}

function showCells(article, claim) {
  const claims = article.querySelector(".claims");
  const found = [claims.querySelector(`[data-claim="${claim}"]`).parentNode, ...all(`[data-claims~="${claim}"]`, claims)];
  for (const old of all(".cell", claims)) old.classList.remove("cell");
  for (const own of found) own.classList.add("cell");
  claims.open = true;
  (found[1] ?? found[0]).scrollIntoView({ block: "center" });
}

async function onToggle({ target }) {
  const id = target.matches(".query") && target.dataset.id;
  if (id && target.open !== opened.includes(id)) {
    opened = target.open ? [...opened, id] : opened.filter((own) => own !== id);
    writeAddress("pushState");
    await fill(target);
    highlight(all(".query[open] .body"), wordsOf(searched.typed));
  }
  if (target.open) fitTables(target);
}

function onClick({ target }) {
  const [article, claim] = [target.closest("article"), target.closest("[data-claim]")];
  if (article && claim) showCells(article, claim.dataset.claim);
  if (target.matches(".widen")) {
    article.dataset.chosen = "yes";
    widen(article, !article.matches(".wide"));
    fitTables(article);
    article.scrollIntoView({ block: "nearest" });
  }
}

let unfolded = [];
addEventListener("beforeprint", () => (unfolded = all(".more:not([open])")).forEach((own) => (own.open = true)));
addEventListener("afterprint", () => unfolded.forEach((own) => (own.open = false)));

if (form) {
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    writeAddress(target.name === "search" && location.hash.includes("search=") ? "replaceState" : "pushState");
    arrange();
  });
  document.addEventListener("toggle", onToggle, true);
  document.addEventListener("click", onClick);
  addEventListener("resize", () => all(".query[open]").forEach(fitTables));
  addEventListener("popstate", readAddress);
  addEventListener("pageshow", readAddress);
}
