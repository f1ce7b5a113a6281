// One connection to the server's ears and mouth. docs/phone.md lists its messages.

import { token } from "./api.js";

const STALL_MS = 6_000; // the server sends something every two seconds
const LOST = 1006;

/** `ended` gives the code and reason that it closed with. */
export function openLine(rateHz, { onSound, onEvent }) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/speech`);
  let end, watchdog;
  let ready = false;
  const ended = new Promise((resolve) => (end = resolve));

  // A dead link can take minutes to close, so nothing waits for that.
  function close(how) {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    end(how);
  }

  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, STALL_MS, { code: LOST });
  }

  function send(data) {
    if (ready && socket.readyState === WebSocket.OPEN) socket.send(data);
  }

  socket.binaryType = "arraybuffer";
  socket.onopen = () => socket.send(JSON.stringify({ token, rate_hz: rateHz }));
  socket.onclose = close;
  socket.onmessage = ({ data }) => {
    watch();
    if (typeof data !== "string") return onSound(data);
    ready ||= data === "ready";
    onEvent(data);
  };
  watch();
  return { ended, send, close };
}
