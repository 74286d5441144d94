import { switchPreference } from "../../../shell/storage/preferences.ts";

export const chimesOnTurn = switchPreference("omok.chime", true);

let audio: AudioContext | undefined;

/** One soft note. A browser allows it only once the player has touched the page. */
export function chime(): void {
  if (!chimesOnTurn.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const end = audio.currentTime + 0.35;
  const volume = new GainNode(audio, { gain: 0.12 });
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  const note = new OscillatorNode(audio, { frequency: 784 });
  note.connect(volume).connect(audio.destination);
  note.start();
  note.stop(end);
}
