// How a table is read: its own first rows with their roles, any question, and the raters' agreement.

import { badge, field, figures, menu, more, repeatBox, scrolling, table } from "./controls.js";
import { enterPresses, h } from "./dom.js";
import { inWords } from "./reading-options.js";
import { counted, someOf, whole } from "./words.js";

const MOST_RATING_COLUMNS = 20;
const MOST_COLUMNS = 60;
const MOST_NAMES = 200;
const ROLES = { image_column: "Names the face", rater_column: "Names the rater", trait_column: "Names the trait", rating_column: "Holds ratings", ignore_column: "Ignore it" };
const RELIABILITY = [
  ["faces", "Faces", 0], ["raters", "Raters", 0], ["ratings_per_face", "Ratings a face", 1],
  ["icc_single", "ICC of one rater", 3], ["icc_mean", "ICC of the mean", 3], ["split_half", "Split-half", 3],
  ["ceiling", "Best possible R²", 3], ["raters_needed", "Raters for .9", 0],
];

export function readingView(preview, options, hasPhotos) {
  const isRead = !preview.question;
  return [
    !isRead && question(preview, options),
    preview.is_unnamed && namePrompt(options),
    isRead && overview(preview, hasPhotos),
    preview.rows > 0 && firstRows(preview, options),
    isRead && h("ul.sentences", preview.understood.map(sentence => h("li", sentence))),
    preview.reliability.length > 0 && reliability(preview),
    unmatched("rated face has no photo", "rated faces have no photo", preview.without_photo),
    unmatched("photo has no rating", "photos have no rating", preview.without_rating),
    repeatBox(preview.commands),
  ];
}

function question({ question, offers }, options) {
  return h("div.question.stack", { role: "alert" },
    h("h3", "This needs your decision"), h("p", question),
    offers.length
      ? h("div.row", offers.map(([name, value]) => h("button", { onclick: () => options.add(name, value) }, inWords(name, value))))
      : h("p.hint", "Each option that it names is under “All reading options”, or above its column."));
}

function namePrompt(options) {
  const name = h("input", { type: "text" });
  const use = h("button", { onclick: () => name.value.trim() && options.add("trait", name.value.trim()) }, "Use this name");
  enterPresses(name, use);
  return h("div.question", field("What did the raters judge?", name, "The table does not say. Such as: attractiveness", use));
}

function overview(preview, hasPhotos) {
  return figures([
    ["Rows", whole(preview.rows)],
    ["Rated faces", whole(preview.faces)],
    ...(hasPhotos ? [["With a photo", whole(preview.faces - preview.without_photo.length)]] : []),
    ["Traits", whole(preview.traits.length)],
  ]);
}

/** An export may have hundreds of columns, so those that are used come first. */
function shownColumns(columns, roles) {
  const naming = columns.filter(([name]) => roles.has(name) && roles.get(name) !== "rating");
  const ratings = columns.filter(([name]) => roles.get(name) === "rating");
  const others = columns.filter(([name]) => !roles.has(name));
  return [...naming, ...ratings.slice(0, MOST_RATING_COLUMNS), ...others].slice(0, MOST_COLUMNS);
}

function firstRows(preview, options) {
  const roles = new Map(Object.entries(preview.roles));
  const columns = shownColumns(preview.columns, roles);
  const dataset = name => (roles.has(name) ? { role: roles.get(name) } : {});
  function head([name]) {
    const select = menu([["", "As detected"], ...Object.entries(ROLES)], { ariaLabel: `Role of ${name}`, name });
    select.value = options.optionOf(name, Object.keys(ROLES));
    select.onchange = () => options.assign(name, Object.keys(ROLES), select.value);
    return h("th", { scope: "col", dataset: dataset(name) },
      h("div.column-name", { title: name }, name), !preview.question && badge(roles.get(name) ?? "other"), select);
  }
  const left = preview.columns.length - columns.length;
  return h("div.stack.tight",
    scrolling("The table’s first rows", h("table.rows",
      h("thead", h("tr", columns.map(head))),
      h("tbody", columns[0][1].map((_, row) => h("tr", columns.map(([name, cells]) => h("td", { dataset: dataset(name) }, cells[row]))))))),
    h("p.hint", roles.size ? "These are the first rows, with the columns in use on the left." : "These are the first rows.",
      " If a column’s role is wrong, change it in the menu under its name.",
      left > 0 && ` ${counted(left, "more column is", "more columns are")} not shown.`));
}

function reliability(preview) {
  const known = RELIABILITY.filter(([key]) => preview.reliability.some(row => row[key] != null));
  const rows = preview.reliability.map(row => [row.trait, ...known.map(([key, , digits]) => row[key]?.toFixed(digits) ?? "")]);
  const doubtful = counted(preview.doubtful_raters, "rater");
  return h("div.stack.tight",
    h("h3", "How far the raters agree"),
    table("Reliability", ["Trait", ...known.map(([, label]) => label)], rows),
    h("p.hint", "No model can be expected to pass the best possible R², since the rest is noise in the mean ratings.",
      preview.doubtful_raters > 0 && ` ${doubtful} never varied, or went against everyone else; “All reading options” can drop them.`));
}

function unmatched(one, many, names) {
  return names.length > 0 && h("div.note", more(counted(names.length, one, many), h("p", someOf(names, MOST_NAMES))));
}
