// Package chalk turns strokes, shapes and text into grainy pixels. It knows no game and no screen.
// Its lengths are pixels, and equal arguments give equal pictures, so callers may cache what it
// draws and a board looks the same after a restart.
//
// # Drawing
//
// A [Pen] has an [Ink], a width and a seed. [Pen.Stroke] follows some [Path] values as a hand
// would, [Pen.Fill] colours them in, and [Pen.Wipe] leaves the smear of a thumb. All wobble and
// grain come from the seed; [Seed] makes one from a name.
//
// Each returns a [Sprite]: chalk on a transparent background, cut close, with the place of its
// corner. A stroked sprite remembers when each pixel was drawn, so [Sprite.DrawPart] can animate it
// without drawing it again.
//
// [Backdrop] is the slate in its wooden frame. [Frame] is the rounded box of a button, mirrored
// from one stroked corner because stroking each box afresh is too slow.
//
// # Text
//
// Measuring is apart from drawing, so that a layout can be checked without painting it. [Wrap] and
// [Fit] break text into a [Block], in any unit, and [Write] draws that.
//
// A character that the hand-written font lacks comes from the Go font, and then from the system's.
// What no font has in outline, such as a colour emoji, shows as "?". A browser lends no font files,
// so there it draws all such text itself: see [DeviceFonts].
//
// # Traps
//
//   - The kit paints on every core at once, so each cache in this package needs its lock.
//   - The inner loops run for every pixel at each launch and each new screen. Run the benchmarks
//     after changing one.
package chalk
