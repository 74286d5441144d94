// Sounds and vibration. The sounds are a few soft sine notes, so there is nothing to download.

import { switchPreference } from "../storage/preferences.ts";

export const playsSounds = switchPreference("sounds", false);
export const vibrates = switchPreference("haptics", true);

/** `notes` in hertz, each ringing for `length` seconds; `buzz` as navigator.vibrate takes it. */
type Cue = { notes: number[]; length: number; buzz?: number[] };

const CUES = {
  move: { notes: [440], length: 0.05 },
  held: { notes: [], length: 0, buzz: [15] },
  refused: { notes: [196], length: 0.14, buzz: [12, 50, 12] },
  won: { notes: [523, 659, 784, 1047], length: 0.4, buzz: [20, 70, 20, 70, 40] },
  drawn: { notes: [523, 523], length: 0.3 },
  lost: { notes: [311, 233], length: 0.4, buzz: [80] },
  turn: { notes: [784], length: 0.35 },
} satisfies Record<string, Cue>;

const VOLUME = 0.08;
const NOTE_GAP = 0.09;

let context: AudioContext | undefined;

export function wakeAudio(): AudioContext {
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
  return context;
}

/** For sounds that answer no tap, such as an opponent's move: Safari starts audio only during one. */
export function wakeAudioAtTaps(isWanted: () => boolean): void {
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => isWanted() && wakeAudio(), { capture: true, passive: true });
  }
}

/** `isAloud` is for a cue that has a switch of its own. */
export function cue(name: keyof typeof CUES, isAloud = playsSounds.peek()): void {
  // A browser allows neither until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { notes, length, buzz }: Cue = CUES[name];
  if (buzz && vibrates.peek()) navigator.vibrate?.(buzz);
  if (!isAloud) return;
  const audio = wakeAudio();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
