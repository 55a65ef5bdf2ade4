// The screen of any finished or unfinished job, but for a search.

import { address, get } from "./api.js";
import { badge, faultBox, heading, table } from "./controls.js";
import { fill, h, refill } from "./dom.js";
import { faceBrowser } from "./faces.js";
import { deleteButton, fileAddress, jobMonitor } from "./jobs.js";
import { counted, fileName, scoreText, signed, whole } from "./words.js";

const MOST_PICTURES = 120;

// Where each kind belongs, what it is doing meanwhile, and how it is shown once it is done.
const KINDS = {
  scores: { home: ["#/score", "Score"], doing: "Scoring" },
  matches: { home: ["#/score", "Score"], doing: "Scoring pairs", show: wholeTable },
  ratings: { home: ["#/learn", "Learn"], doing: "Reading", show: wholeTable },
  measures: { home: ["#/stimuli/sets", "Matched sets"], doing: "Measuring", show: wholeTable },
  sets: { home: ["#/stimuli/sets", "Matched sets"], doing: "Choosing faces", show: sets },
  morphs: { home: ["#/stimuli/morphs", "Morphs"], doing: "Morphing", show: morphs },
  share: { home: ["#/models", "Models"], doing: "Packing the model", show: sharedFile },
  explanation: { home: ["#/score", "Score"], doing: "Explaining", show: zipLink },
};

export async function resultScreen(signal, id) {
  const first = await get(["jobs", id]);
  const { home, doing, show } = KINDS[first.kind];
  const [faults, notes, body] = [faultBox(), h("div"), h("div.stack")];
  const browser = show ? null : faceBrowser(first);
  fill(body, browser?.element);

  const monitor = jobMonitor(id, signal, async job => {
    if (browser) {
      refill(notes, job.messages, () => warnings(job.messages));
      await browser.update();
    } else if (job.state === "done" && !body.hasChildNodes()) {
      fill(body, await show(job));
    }
  }, () => doing);
  monitor.progress.classList.add("card");

  return h("div.stack", { dataset: { home: home[0] } },
    h("a.back", { href: home[0] }, `← ${home[1]}`),
    h("div.row.spread",
      heading(first.title, null, first.details.model?.simulated && badge("simulated ratings", "warn")),
      deleteButton(first, faults, home[0])),
    faults, monitor.progress, notes, body,
    h("div.card.stack", monitor.commands, monitor.messages));
}

/** Those about one photo are on its card already. */
function warnings(messages) {
  const general = new Set(messages.filter(text => /are unusual|^This model/.test(text)));
  return general.size ? h("p.note", [...general].join(" ")) : null;
}

const download = (href, label, style = "") => h(`a.button${style}`, { href }, label);
const tableIn = (job, name) => get(["jobs", job.id, "tables", name]);

function zipLink(job) {
  return download(address(["jobs", job.id, "zip"]), "Save all as a zip", ".primary");
}

/** The CSV keeps every digit. */
const shortened = cell => (/^-?\d+\.\d{5,}$/.test(cell) ? Number(cell).toFixed(4) : cell);

function firstRows(label, { columns, rows, total }) {
  const shown = table(label, columns, rows.map(([name, ...cells]) => [name, ...cells.map(shortened)]));
  shown.classList.add("long");
  return [shown, rows.length < total && h("p.hint", `These are the first ${whole(rows.length)} of ${whole(total)} rows. The CSV has all.`)];
}

async function wholeTable(job) {
  const found = await tableIn(job, job.details.table);
  return [
    h("div.row.spread", h("p", counted(found.total, "row")), download(fileAddress(job, job.details.table), "Save as CSV", ".primary")),
    firstRows(job.title, found),
  ];
}

function gallery(job, pictures) {
  return [
    h("ul.faces", pictures.slice(0, MOST_PICTURES).map(({ name, caption }) => h("li", h("div.face",
      h("img", { alt: "", loading: "lazy", src: address(["jobs", job.id, "thumbnails", name]) }),
      h("div.caption", h("span.name", { title: fileName(name) }, fileName(name)), caption))))),
    pictures.length > MOST_PICTURES && h("p.hint", `These are the first ${MOST_PICTURES}. The zip has all.`),
  ];
}

async function sets(job) {
  const [summary, chosen] = await Promise.all([tableIn(job, "summary.csv"), tableIn(job, "sets.csv")]);
  const photos = Map.groupBy(job.files.filter(name => name.startsWith("photos/")), name => name.split("/")[1]);
  return [
    h("div.row.spread", h("p", job.messages.findLast(text => text.startsWith("This choice"))),
      h("div.row", download(fileAddress(job, "sets.csv"), "Save as CSV"), zipLink(job))),
    job.messages.filter(text => text.includes("are left out")).map(text => h("p.note", text)),
    table("How well the sets match", summary.columns, summary.rows.map(row => row.map(withoutGuard))),
    [...photos].map(([label, names]) => [h("h2", `Set “${label}”`), gallery(job, names.map(name => ({ name })))]),
    !photos.size && [h("h2", "The chosen faces"), firstRows("The chosen faces", chosen)],
  ];
}

/** In CSV, text that starts like a formula has an apostrophe before it. */
const withoutGuard = cell => cell.replace(/^'(?=[-=+@])/, "");

async function morphs(job) {
  const { columns, rows } = await tableIn(job, "morphs.csv");
  const pictures = rows.map(row => {
    const morph = Object.fromEntries(columns.map((name, place) => [name, withoutGuard(row[place])]));
    const trait = job.details.model.traits.find(one => one.name === morph.trait);
    const score = trait && morph[trait.column] ? `scored ${scoreText(trait, Number(morph[trait.column]))}` : "";
    return { name: fileName(morph.path), caption: h("span.score", h("b", `${signed(Number(morph.by))} SD`), h("span.hint", score)) };
  });
  return [
    h("div.row.spread", h("p", "Only a model has judged these pictures, so pilot them with people."),
      h("div.row", download(fileAddress(job, "morphs.csv"), "Save scores as CSV"), zipLink(job))),
    job.messages.filter(text => text.includes("is left out")).map(text => h("p.note", text)),
    gallery(job, pictures),
  ];
}

function sharedFile(job) {
  const [name] = job.files;
  return h("div.card.stack",
    h("p", "The file holds the model and its description, but no photos, no table of ratings and no file names. A colleague opens it with “Open a model file…”."),
    h("div.row", name && download(fileAddress(job, name), `Save ${name}`, ".primary.large")));
}
