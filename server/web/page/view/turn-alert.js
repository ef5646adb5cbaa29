// Sounds and vibrates when the player's turn comes while the tab is out of sight.

import { app } from "../browser.js";
import { isYourTurn } from "../session/room.js";

/** @type {AudioContext | undefined} A browser allows sound only once the player has pressed something. */
let audio;
let lastTurn = "";

document.addEventListener("click", () => {
  if (!audio && "AudioContext" in window) audio = new AudioContext();
});

export function alertToTurn() {
  const { room, isPlaying } = app;
  if (!isPlaying || !isYourTurn(room)) return;
  const turn = `${room.name} ${room.game?.number} ${room.game?.moves}`;
  const isNew = turn !== lastTurn;
  lastTurn = turn;
  if (!isNew || !document.hidden || !audio) return;
  if ("vibrate" in navigator) navigator.vibrate(200);

  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio);
  const end = audio.currentTime + 0.5;
  volume.gain.setValueAtTime(0.3, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
  audio.resume();
}
