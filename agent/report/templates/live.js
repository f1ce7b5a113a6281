// Fetches the report with the supervisor's token. The server has escaped all of its text.
// The address after "#" is the query: "#run=12", or "#since=2030-01-01&asset=truck+3".

const TOKEN = "heedful.token"; // shared with the inspector's page
const REFRESH_MS = 120_000;
const [view, status, signIn, signOut] = ["view", "status", "sign-in", "sign-out"].map((id) =>
  document.getElementById(id),
);
let asked = location.hash.includes("=") ? location.hash.slice(1) : "";
let latest = 0; // counts loads, so that a slow one never replaces a later one

async function call(path, options = {}) {
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN)}` };
  const response = await fetch(`report/${path}`, { ...options, headers }).catch(() => {
    throw new Error("The server cannot be reached. What is shown may be out of date.");
  });
  if (response.ok) return response.text();
  if ([401, 403].includes(response.status)) askForToken();
  const refusal = await response.json().catch(() => ({}));
  throw new Error(
    response.status === 401
      ? "That token is not valid. Ask for a new one."
      : (refusal.error ?? `The server answered ${response.status}. Try again.`),
  );
}

function askForToken() {
  latest += 1;
  view.replaceChildren();
  [signIn.hidden, signOut.hidden, status.textContent] = [false, true, ""];
}

async function load({ afresh = false, note = "" } = {}) {
  if (!localStorage.getItem(TOKEN)) return askForToken();
  const mine = (latest += 1);
  const run = new URLSearchParams(asked).get("run");
  if (afresh) status.textContent = "Loading…";
  try {
    const html = await call(run ? `runs/${encodeURIComponent(run)}` : `view?${asked}`);
    if (mine !== latest || (!afresh && isTyping())) return;
    show(html, afresh);
    status.textContent = note;
  } catch (error) {
    status.textContent = error.message;
  }
}

function show(html, afresh) {
  const folds = () => [...view.querySelectorAll("details[data-fold]")];
  const wasOpen = new Map(afresh ? [] : folds().map((each) => [each.dataset.fold, each.open]));
  view.innerHTML = html;
  for (const each of folds()) each.open = wasOpen.get(each.dataset.fold) ?? each.open;
  [signIn.hidden, signOut.hidden] = [true, false];
  document.title = view.querySelector("h1").textContent;
  if (afresh) {
    view.focus();
    scrollTo(0, 0);
  }
}

function isTyping() {
  return [...view.querySelectorAll("input")].some((each) => each.value !== each.defaultValue);
}

async function closeFinding(form) {
  const { finding } = form.dataset;
  const body = JSON.stringify({ note: form.elements.note.value });
  form.querySelector("button").disabled = true;
  try {
    await call(`findings/${finding}/close`, { method: "POST", body });
    form.closest("li").remove();
    status.textContent = `Finding ${finding} is closed.`;
    await load({ note: status.textContent });
  } catch (error) {
    status.textContent = error.message;
    form.querySelector("button").disabled = false;
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form === signIn) {
    localStorage.setItem(TOKEN, form.elements.token.value.trim());
    form.reset();
    load({ afresh: true });
  } else if (form.dataset.finding) {
    closeFinding(form);
  } else {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    location.hash = `${new URLSearchParams(filled)}` || "view=";
  }
});

addEventListener("hashchange", () => {
  const query = location.hash.slice(1);
  // A link to a section has no "=". It loads only when going back to it from a record.
  if (query.includes("=")) asked = query;
  else if (query && document.getElementById(query)) return;
  else asked = "";
  load({ afresh: true });
});

signOut.addEventListener("click", () => {
  localStorage.removeItem(TOKEN);
  askForToken();
});
addEventListener("storage", (event) => event.key === TOKEN && load({ afresh: true }));
document.getElementById("print").addEventListener("click", () => print());
document.getElementById("refresh").addEventListener("click", () => load({ afresh: true }));
// Replacing the page under someone's focus would lose their place.
setInterval(() => {
  if (!document.hidden && signIn.hidden && !view.querySelector(":focus")) load();
}, REFRESH_MS);
load({ afresh: true });
