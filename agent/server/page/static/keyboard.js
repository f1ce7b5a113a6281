// Asks the phone for its big number keys at a number step, with a way back to letters.

import { byId } from "./dom.js";

export function offerDigits(on) {
  byId("keys").hidden = !on;
  if (!byId("message").value) use(on); // never in the middle of their typing
}

function use(digits) {
  byId("message").inputMode = digits ? "decimal" : "text";
  byId("keys").textContent = digits ? "abc" : "123";
  byId("keys").setAttribute("aria-label", digits ? "abc: letter keys" : "123: number keys");
}

byId("keys").addEventListener("click", () => {
  use(byId("message").inputMode !== "decimal");
  byId("message").focus();
});
