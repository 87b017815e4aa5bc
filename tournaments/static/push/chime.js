// A sound and a buzz that carry in a noisy hall. Browsers allow neither until the page is tapped.

const NOTES_HZ = [784, 988, 1319, 784, 988, 1319];
const NOTE_SECONDS = 0.22;
const BUZZ_MS = [300, 150, 300, 150, 600];

/** @type {AudioContext | undefined} */
let audio;

// Laptops have the method too, with nothing to shake.
export const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
export const canSound = () => audio?.state === "running";

/**
 * Call it during a tap. `onChange` hears whenever the browser gives or takes the sound.
 * @param {() => void} onChange
 */
export async function unlockSound(onChange) {
  audio ??= new AudioContext();
  audio.onstatechange = onChange;
  await audio.resume();
}

export function chime() {
  if (canVibrate && audio) navigator.vibrate(BUZZ_MS);
  // Notes that were left waiting would sound at the next tap, long after the call.
  if (!audio || !canSound()) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
