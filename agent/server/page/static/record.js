// Shows what has been stored and said.

import { byId, fromTemplate } from "./dom.js";
import { addThumbs, showThumb } from "./thumbs.js";

let items = new Map(); // by message id

export function showReadings(steps) {
  const reached = steps.filter(({ status }) => status);
  byId("readings-section").hidden = !reached.length;
  byId("readings").replaceChildren(...reached.map(readingRow));
}

/** A turn that is already shown stays in place, so that it keeps the keyboard's focus. */
export function showTranscript(turns, rate) {
  const before = items;
  items = new Map();
  for (const turn of turns.filter(({ heard, said }) => heard || said)) {
    const item = before.get(turn.message_id) ?? turnItem(turn, rate);
    if (!item.isConnected) byId("transcript").prepend(item);
    showThumb(item, turn.thumb);
    items.set(turn.message_id, item);
  }
  for (const [id, item] of before) if (!items.has(id)) item.remove();
  byId("transcript-section").hidden = !items.size;
}

function readingRow({ name, value, unit, status }) {
  const row = fromTemplate("reading-template");
  row.className = status;
  row.querySelector("dt").textContent = name;
  row.querySelector(".flag").textContent = status === "abnormal" ? status : "";
  row.querySelector(".value").textContent = status === "skipped" ? status : written(value, unit);
  return row;
}

function written(value, unit) {
  if (value === null) return "off the scale";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ") || "none";
  return `${value} ${unit}`.trim();
}

function turnItem({ id, heard, said }, rate) {
  const item = fromTemplate("turn-template");
  item.querySelector(".heard").hidden = !heard;
  item.querySelector(".heard .words").textContent = heard;
  item.querySelector(".rated").hidden = !said;
  Object.assign(item.querySelector(".said .words"), { textContent: said, id: `said-${id}` });
  const thumbs = addThumbs(item.querySelector(".rated"), (up) => rate(id, up));
  for (const button of thumbs.children) button.setAttribute("aria-describedby", `said-${id}`);
  return item;
}
