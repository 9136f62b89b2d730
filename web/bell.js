// The bell of the round clock.

/** @type {AudioContext | undefined} */
let sound;

function wake() {
  sound ??= new AudioContext();
  sound.resume().catch(() => {}); // then the clock only shows that time is up
  return sound;
}

/** Safari makes no sound unless that was prepared during a touch, and the bell comes long after the last one. */
export const expectRing = () => addEventListener("pointerup", wake);

/** Three strokes, as in app/internal/host/native/bell.go. */
export function ring() {
  const strokes = 3, context = wake(), now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: 880 }), volume = new GainNode(context, { gain: 0 });
  for (let stroke = now; stroke < now + strokes - 0.5; stroke++) {
    volume.gain.setValueAtTime(0.8, stroke).setTargetAtTime(0, stroke, 0.25);
  }
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(now + strokes);
  setTimeout(() => volume.disconnect(), 1000 * (strokes + 1)); // one that was held back must not sound at the next touch
}
