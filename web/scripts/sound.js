// Sound, which a browser allows only after the player's first click or key.

const LOOP_FADE_IN_SECONDS = 1.5;
/** An open device uses the processor even in silence, so it is closed after this much. */
const SILENCE_BEFORE_REST_MS = 5000;

/** @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer | null} */
let wantedLoop = null;
/** @type {{ source: AudioBufferSourceNode, gain: GainNode } | null} */
let loop = null;
let loopVolume = 0;
let restTimer = 0;

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, allow, { capture: true });
}

function allow() {
  // Esc and the modifier keys do not count as the player's consent.
  if (context || navigator.userActivation?.isActive === false) {
    return;
  }
  context = new AudioContext();
  restartLoop();
}

/** @param {AudioContext} output */
function wake(output) {
  void output.resume();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => loop || output.suspend(), SILENCE_BEFORE_REST_MS);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} volume
 */
export function playSound(samples, sampleRate, volume) {
  if (!context) {
    return;
  }
  wake(context);
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples, sampleRate) });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}

/**
 * @param {Float32Array<ArrayBuffer> | undefined} samples
 * @param {number} sampleRate
 */
export function setLoop(samples, sampleRate) {
  wantedLoop = samples ? bufferOf(samples, sampleRate) : null;
  restartLoop();
}

function restartLoop() {
  loop?.source.stop();
  loop = null;
  if (!context) {
    return;
  }
  wake(context);
  if (wantedLoop) {
    const source = new AudioBufferSourceNode(context, { buffer: wantedLoop, loop: true });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(0, context.currentTime);
    fade.gain.linearRampToValueAtTime(1, context.currentTime + LOOP_FADE_IN_SECONDS);
    const gain = new GainNode(context, { gain: loopVolume });
    source.connect(fade).connect(gain).connect(context.destination);
    source.start();
    loop = { source, gain };
  }
}

/** @param {number} volume */
export function setLoopVolume(volume) {
  if (loop && volume !== loopVolume) {
    loop.gain.gain.value = volume;
  }
  loopVolume = volume;
}
