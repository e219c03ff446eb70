// The answers that did not fit in the page. cqs escaped their text when it wrote the files.
"use strict";

let lastPart = { number: null };

function loadPart(number) {
  const script = Object.assign(document.createElement("script"), { src: `answers/part-${number}.js` });
  return new Promise((loaded, failed) => {
    script.onload = loaded;
    script.onerror = () => failed(new Error(`answers/part-${number}.js is missing. Keep that folder beside this page.`));
    document.head.append(script);
  })
    .finally(() => script.remove())
    .then(() => {
      const text = atob(script.packed);
      const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    })
    .then((bodies) => new Map(bodies));
}

// Only one file is held at a time: together they can be larger than a browser's memory.
async function htmlOf(query) {
  const number = query.dataset.part;
  if (!number) return query.querySelector(".body").innerHTML;
  if (lastPart.number !== number) lastPart = { number, bodies: loadPart(number) };
  const html = (await lastPart.bodies).get(query.dataset.id);
  if (html === undefined) throw new Error("The folder answers is not this page's. Run cqs analyze.");
  return html;
}
