let audio: AudioContext | undefined;

/** Browsers let a page make sound only once someone has touched it. */
export function allowChimes() {
  audio ??= new AudioContext();
  void audio.resume();
}

/** Two soft notes, a fifth apart. */
export function chime() {
  if (audio?.state !== 'running') return;
  for (const [index, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}
