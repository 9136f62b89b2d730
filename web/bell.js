// The bell of the round clock.

/** Three strokes, as in app/internal/host/native/bell.go. A browser stays silent in a page that has not been touched since it loaded. */
export function ring() {
  const strokes = 3, sound = new AudioContext();
  const tone = new OscillatorNode(sound, { frequency: 880 }), volume = new GainNode(sound, { gain: 0 });
  for (let stroke = 0; stroke < strokes; stroke++) {
    volume.gain.setValueAtTime(0.8, stroke).setTargetAtTime(0, stroke, 0.25);
  }
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(strokes);
  setTimeout(() => sound.close(), 1000 * (strokes + 1)); // one that was held back must not sound at the next touch
}
