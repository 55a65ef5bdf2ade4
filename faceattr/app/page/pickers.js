// Choose photos, a table or a model, from those already added or by adding more.

import { Fault, address, post } from "./api.js";
import { action, badge, confirmed, faultBox, field, menu, more, setOptions } from "./controls.js";
import { enterPresses, fill, h, refill, svg } from "./dom.js";
import { library, modelAt, refreshLibrary, watchLibrary } from "./library.js";
import { chosenFiles, droppedFiles, limitsText, upload } from "./uploading.js";
import { counted, whole } from "./words.js";

const STRIP_LENGTH = 12;
const READY_MADE = {
  "impressions": "The usual choice. It downloads a large network the first time.",
  "impressions-fast": "About ten times as fast and less accurate, with no large download.",
  "impressions-large": "A little more accurate and much slower. It downloads a very large network the first time.",
};

/** Buttons that add files, and a place for their progress and faults. `onAdded` is given the new path. */
export function uploader(kind, onAdded) {
  const faults = faultBox();
  const progress = h("div");
  async function add(findFiles) {
    if (progress.hasChildNodes()) return;
    const cancelling = new AbortController();
    const bar = h("progress", { ariaLabel: "Files added" });
    const text = h("p.hint", "Adding…");
    fill(progress, h("div.row.spread", text, h("button.plain", { onclick: () => cancelling.abort() }, "Cancel")), bar);
    function show(value, max) {
      Object.assign(bar, { max, value });
      text.textContent = value < max ? `Adding ${whole(value)} of ${counted(max, "file")}…` : "Checking…";
    }
    await faults.guard(async () => {
      const path = await upload(kind, await findFiles(), show, cancelling.signal);
      await refreshLibrary();
      onAdded(path);
    });
    fill(progress);
  }
  function button(label, properties = {}) {
    const input = h("input", { type: "file", hidden: true, ...properties });
    input.onchange = () => {
      const files = chosenFiles(input);
      input.value = "";
      add(() => files);
    };
    return [h("button", { type: "button", onclick: () => input.click() }, label), input];
  }
  return { add, button, faults, news: [progress, faults] };
}

function dropZone(adding, invitation, filesLabel) {
  const arrow = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3" }));
  const zone = h("div.drop", arrow, h("p", h("b", invitation)),
    h("div.row", adding.button(filesLabel, { multiple: true }), adding.button("Choose a folder", { webkitdirectory: true })),
    h("p.hint", `Up to ${limitsText()} at a time. They are copied into the working folder.`));
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = event => {
    zone.classList.remove("over");
    adding.add(() => droppedFiles(event.dataTransfer));
  };
  return zone;
}

export async function removeFromLibrary(entry) {
  const isSure = entry.is_linked
    ? await confirmed(`Forget ${entry.name}?`, "The folder itself stays as it is.", "Forget")
    : await confirmed(`Delete ${entry.name}?`, "This deletes the copy in the working folder, not your original. Results and runs that use it can no longer show it or be resumed.");
  if (!isSure) return;
  await post("library/remove", { path: entry.path });
  await refreshLibrary();
}

/** A menu of the library's `kind`. It fires `change` whenever its value does, for any reason. */
function libraryMenu(kind, { none, labelOf = entry => entry.name, accepts = () => true }) {
  const select = menu();
  select.choose = path => {
    select.value = path;
    select.dispatchEvent(new Event("change"));
  };
  watchLibrary(() => {
    const before = select.value;
    const options = library[kind].filter(accepts).map(entry => [entry.path, labelOf(entry)]);
    setOptions(select, none ? [["", none], ...options] : options);
    if (select.value !== before) select.choose(select.value);
  });
  return select;
}

const photosLabel = entry => `${entry.name} (${counted(entry.count, "photo")})`;

export const photoMenu = none => libraryMenu("photos", { none, labelOf: photosLabel });

/** The menu with a Remove button, shown once there is something to choose. */
function earlierFiles(kind, label, select, faults) {
  const entry = () => library[kind].find(one => one.path === select.value);
  const remove = action("Remove", faults, () => removeFromLibrary(entry()), ".plain");
  const element = field(label, select, null, remove);
  const update = () => {
    element.hidden = !library[kind].length;
    remove.hidden = !select.value;
  };
  select.addEventListener("change", update);
  watchLibrary(update);
  return element;
}

function picker(element, select, lacking) {
  function required() {
    if (!select.value) throw new Fault(lacking);
    return select.value;
  }
  return { element, select, required, onChange: listener => select.addEventListener("change", listener) };
}

/** With `none`, nothing is chosen until the user does so. */
export function photoPicker({ none, showsStrip = true } = {}) {
  const select = photoMenu(none);
  const adding = uploader("photos", select.choose);
  const strip = h("div.strip", { hidden: !showsStrip });
  function showStrip() {
    const count = library.photos.find(entry => entry.path === select.value)?.count ?? 0;
    fill(strip, Array.from({ length: Math.min(count, STRIP_LENGTH) }, (_, number) =>
      h("img", { alt: "", loading: "lazy", src: address("photo", { folder: select.value, number }) })));
  }
  select.addEventListener("change", showStrip);
  showStrip();
  const path = h("input", { type: "text" });
  const link = action("Use it", adding.faults, async () => {
    const linked = await post("library/link", { path: path.value });
    await refreshLibrary();
    select.choose(linked.path);
  });
  enterPresses(path, link);
  const element = h("div.stack",
    dropZone(adding, "Drop photos, a folder or a zip here", "Choose photos"), adding.news,
    earlierFiles("photos", "Photos", select, adding.faults), strip,
    more("Use a folder without copying it", field("The folder’s whole path", path, "Its photos are only read.", link)));
  return picker(element, select, "Add some photos first.");
}

export function tablePicker() {
  const select = libraryMenu("tables", { none: "Choose…" });
  const adding = uploader("tables", select.choose);
  const element = h("div.stack",
    dropZone(adding, "Drop the survey’s export here", "Choose files"), adding.news,
    earlierFiles("tables", "Ratings", select, adding.faults));
  return picker(element, select, "Add a table of ratings first.");
}

/** For a file that is seldom needed. */
export function smallPicker(kind, label, hint) {
  const select = libraryMenu(kind, { none: "None" });
  const adding = uploader(kind, select.choose);
  return picker(h("div.stack.tight", field(label, select, hint, adding.button("Add…")), adding.news), select);
}

export function aboutModel(model) {
  if (model.fault) return h("p.fault", model.fault);
  const origin = model.source === "ready-made" ? READY_MADE[model.name] : `Learnt from ${counted(model.faces, "face")}.`;
  return [
    h("p.hint", origin, model.command === "faceattr-match" && " It scores pairs of people."),
    h("div.pills", model.simulated && badge("simulated", "warn"), model.traits.map(trait => badge(trait.name))),
  ];
}

export function modelPicker(usual, accepts = () => true) {
  const labelOf = model => `${model.name} (${model.source === "run" ? "your run" : model.source})`;
  const select = libraryMenu("models", { labelOf, accepts: model => !model.fault && accepts(model) });
  select.value = usual;
  const adding = uploader("models", path => {
    if (!accepts(modelAt(path))) throw new Fault(`${modelAt(path).name} has been added, but this page cannot use that kind of model.`);
    select.choose(path);
  });
  const about = h("div.stack.tight");
  const describe = () => refill(about, select.value, () => aboutModel(modelAt(select.value)));
  select.addEventListener("change", describe);
  describe();
  const opener = adding.button("Open a model file…", { accept: ".faceattr" });
  return picker(h("div.stack.tight", field("Model", select, null, opener), about, adding.news), select);
}

export const scoresSingleFaces = model => model.command === "faceattr-predict";
