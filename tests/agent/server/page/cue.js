// A recording cannot wait for its cue. This holds back what the page captures, sending silence in
// its place, and lets one answer through each time that the agent begins to listen. It also counts
// the lines that the page opens and the seconds that it plays.

const LOUD = 500; // of 32,767
const PAUSE_BLOCKS = 12; // 0.8 s: the end of an answer

const held = [];
let cued = false;
let quiet = -Infinity; // blocks since the last loud one

window.lines = window.playedS = 0;

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => (cued ||= data === "listening"));
    window.line = this;
    window.lines++;
    cued = false;
  }

  send(block) {
    if (!cued) return super.send(typeof block === "string" ? block : new Int16Array(block.length));
    const next = held.shift() ?? new Int16Array(block.length);
    quiet = next.some((sample) => sample > LOUD) ? 0 : quiet + 1;
    if (quiet === PAUSE_BLOCKS) [cued, quiet] = [false, -Infinity];
    super.send(next);
  }
};

window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...settings) {
    super(...settings);
    this.port.addEventListener("message", ({ data }) => held.push(data));
  }
};

window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(when) {
    window.playedS += this.buffer.duration;
    super.start(when);
  }
};
