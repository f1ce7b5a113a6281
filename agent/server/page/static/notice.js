// The banner for trouble. Each source has a line of its own, so that one cannot clear another's.

import { byId } from "./dom.js";

const lines = new Map();

/** Empty text takes the source's line away. */
export function notify(source, text = "") {
  lines.set(source, text);
  const shown = [...new Set(lines.values())].join(" ").trim();
  if (byId("notice").textContent !== shown) byId("notice").textContent = shown;
}
