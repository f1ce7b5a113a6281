// The browser's microphone, as blocks of 16-bit mono samples.

const RATE_HZ = 16_000; // what the server hears at, and a third of the usual traffic
const STALL_MS = 4_000; // a phone call or a locked screen stops the sound with no error

const LOST = "The microphone stopped. Press Talk to go on.";
const CAUSES = {
  NotAllowedError: "The microphone is blocked. Allow it in the browser's settings for this site.",
  NotFoundError: "This device has no microphone. Connect a headset, or type.",
};

/** Gives `{rateHz, close}`, or throws an error whose message is for the person. */
export async function openMicrophone(onBlock, onLost) {
  const stream = await permitted();
  const source = sourceOf(stream);
  const { context } = source;
  await context.audioWorklet.addModule("/page/capture.js");
  const capture = new AudioWorkletNode(context, "capture", {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  const [track] = stream.getAudioTracks();
  let heardAt = performance.now();
  capture.port.onmessage = ({ data }) => {
    heardAt = performance.now();
    onBlock(data);
  };
  source.connect(capture);
  const watchdog = setInterval(() => {
    if (track.readyState === "ended" || performance.now() - heardAt > STALL_MS) onLost(LOST);
  }, 1000);
  return {
    rateHz: context.sampleRate,
    close() {
      clearInterval(watchdog);
      capture.port.onmessage = null;
      track.stop();
      context.close();
    },
  };
}

async function permitted() {
  if (!isSecureContext) {
    throw new Error("A browser gives its microphone only to an https:// address. You can still type.");
  }
  // The server judges its own doubt by the noise, so it must hear the noise as it is.
  const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
  try {
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    throw new Error(CAUSES[error.name] ?? "The microphone did not open. Close any app that uses it.");
  }
}

function sourceOf(stream) {
  const context = new AudioContext({ sampleRate: RATE_HZ });
  try {
    return context.createMediaStreamSource(stream);
  } catch {
    context.close(); // Firefox takes a microphone only at the device's own rate
    return new AudioContext().createMediaStreamSource(stream);
  }
}
