// The sounds, which are made here and so need no download.

/** In hertz. Rising means that something is to be done, and falling that it is time to rest. */
const TUNES = { ring: [1047, 1319, 1568, 2093], work: [784, 1047, 1319], rest: [1319, 1047, 784] };
const BUZZES = { ring: [300, 120, 300, 120, 300], work: [200, 100, 200], rest: [400] };
const BEAT = 0.17;
const DECAY = 1.3;

/** @type {AudioContext | undefined} */
let context;

/** Whether the browser will play nothing until a tap, and has not just had one. */
export const isSoundLocked = () =>
  context !== undefined && context.state !== "running" && !navigator.userActivation?.isActive;

/** It works for certain only during a tap. Resolves, if ever, when the sound is allowed. */
export async function unlockSound() {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") await context.resume().catch(console.warn);
}

/** Lets the phone's audio go back to sleep. */
export function releaseSound() {
  context?.close().catch(console.warn);
  context = undefined;
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  // Without a tap, Chromium refuses with an error in the console.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[tune]);
  // Notes given to a locked context would all sound when it is unlocked.
  if (context?.state !== "running") return;
  for (const [index, pitch] of TUNES[tune].entries()) {
    const at = context.currentTime + index * BEAT;
    strike(context, pitch, at, 0.4);
    // A bell's overtone, which carries over a kitchen's noise.
    strike(context, pitch * 2.76, at, 0.08);
  }
}

/** @param {AudioContext} audio @param {number} frequency @param {number} at @param {number} loudness */
function strike(audio, frequency, at, loudness) {
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(loudness, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + DECAY);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + DECAY);
}
