// Reaches the page's elements. Text only ever goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

/** Hides an element that has no text. Unchanged text is left, or a screen reader would repeat it. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}
