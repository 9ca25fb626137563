// The site's one sound, which a manager can turn off on the match page.

import { recall } from "./storage.js";

const NOTES_HZ = [660, 880];
const TOO_LATE_MS = 1000;
let audio;

const wanted = () => recall("sound", true) && "AudioContext" in window;

// Until the browser allows sound, the promise stays pending.
function start() {
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}

export async function chime() {
  if (!wanted()) return;
  const asked = performance.now();
  await start();
  // If the browser held the sound back until a tap, it is too late to be of use.
  if (performance.now() - asked > TOO_LATE_MS) return;
  NOTES_HZ.forEach((frequency, index) => playNote(frequency, audio.currentTime + index * 0.11));
}

function playNote(frequency, at) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.07, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + 0.25);
  const note = new OscillatorNode(audio, { frequency });
  note.connect(volume).connect(audio.destination);
  note.start(at);
  note.stop(at + 0.25);
}

// iOS lets sound start only during a gesture, and stops it again whenever the phone is locked.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => wanted() && audio?.state !== "running" && start(), { capture: true, passive: true });
}
