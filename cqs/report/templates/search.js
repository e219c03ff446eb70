// Finding words in a query's answers, and showing where they stand.

const SIGNS = { amp: "&", lt: "<", gt: ">", quot: '"', "#34": '"', "#39": "'", nbsp: " " };
const fold = (text) => text.toLowerCase().replace(/[‘’]/g, "'");
const wordsOf = (typed) => fold(typed).split(/\s+/).filter(Boolean);

// Parsing thousands of answers would take minutes, and their markup is cqs's own.
function plainText(html) {
  return html
    .replace(/<\/?(?:mark|strong|em|code)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(amp|lt|gt|quot|#34|#39|nbsp);/g, (_, name) => SIGNS[name]);
}

function passagesOf(html) {
  const pieces = html.split(/<[^<>]* data-where="([^"]*)"[^<>]*>/);
  return pieces.flatMap((where, at) => (at % 2 && where ? [[plainText(where), plainText(pieces[at + 1])]] : []));
}

// The words around the first match, or null unless the query holds every word.
async function findIn(query, words) {
  const around = (passages) => {
    const folded = passages.map(([, text]) => fold(text));
    if (!words.every((word) => folded.some((text) => text.includes(word)))) return null;
    const phrase = words.join(" ");
    const isWhole = folded.some((text) => text.includes(phrase));
    const word = isWhole ? phrase : (words.findLast((own) => !folded[0].includes(own)) ?? words[0]);
    const index = folded.findIndex((text) => text.includes(word));
    const [[where, text], at] = [passages[index], folded[index].indexOf(word)];
    const end = at + word.length;
    return [`In ${where}: …${text.slice(Math.max(0, at - 50), at)}`, text.slice(at, end), `${text.slice(end, end + 50)}…`];
  };
  const question = ["the question", `${query.dataset.id} ${query.querySelector(".question").textContent}`];
  return around([question]) ?? around([question, ...passagesOf(await htmlOf(query))]);
}

function showMatch(query, match) {
  query.querySelector(".match")?.remove();
  if (!match) return;
  const line = Object.assign(document.createElement("span"), { className: "match" });
  line.append(match[0], Object.assign(document.createElement("mark"), { textContent: match[1] }), match[2]);
  query.querySelector("summary").append(line);
}

function highlight(bodies, words) {
  const ranges = [];
  for (const body of words.length ? bodies : []) {
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [node, text] = [walker.currentNode, fold(walker.currentNode.data)];
      for (const word of words) {
        for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
          ranges.push(new StaticRange({ startContainer: node, startOffset: at, endContainer: node, endOffset: at + word.length }));
        }
      }
    }
  }
  CSS.highlights?.set("match", ranges.reduce((all, range) => all.add(range), new Highlight()));
}
