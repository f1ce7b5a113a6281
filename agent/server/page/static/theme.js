// Light or dark: as the phone is set, until the person chooses.

import { byId } from "./dom.js";

const KEY = "heedful.theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export function followTheme() {
  byId("theme").addEventListener("click", () => {
    localStorage.setItem(KEY, isDark() ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

function isDark() {
  const chosen = localStorage.getItem(KEY);
  return chosen ? chosen === "dark" : system.matches;
}

function apply() {
  document.documentElement.classList.toggle("dark", isDark());
  byId("theme").setAttribute("aria-pressed", isDark());
}
