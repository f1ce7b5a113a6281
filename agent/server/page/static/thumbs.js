// A pair of thumbs, for one turn or for the whole dialog.

import { fromTemplate } from "./dom.js";

/** `rate` gets true for up, false for down, and null when a second press takes it back. */
export function addThumbs(parent, rate) {
  const pair = fromTemplate("thumbs-template");
  for (const button of pair.children) {
    button.addEventListener("click", () => {
      rate(button.getAttribute("aria-pressed") === "true" ? null : button.value === "up");
    });
  }
  parent.append(pair);
  return pair;
}

/** `up` is null while there is no rating. */
export function showThumb(parent, up) {
  for (const button of parent.querySelectorAll(".thumbs button")) {
    button.setAttribute("aria-pressed", up === (button.value === "up"));
  }
}
