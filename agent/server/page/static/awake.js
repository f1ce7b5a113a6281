// Keeps the screen on, since a locked phone stops its microphone.

let wanted = false;
let lock = null; // the promise of a lock, or of null if the browser refused

export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
