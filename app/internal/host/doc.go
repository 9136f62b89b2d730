// Package host is the little that the screens need from a device: show images, report touches and
// keys, edit text, tell the time, pick files and stay awake. It holds only the interfaces. Package
// native provides them with Fyne, package web in a browser's worker, and package headless for
// tests.
//
// # How a host is used
//
// The app hands a [Host] a whole [Scene] after each change: a background, and a list of images and
// text fields. The host reports the user's input to a [Listener]. It keeps no other state of the
// app, and does not know what a button is, so every screen looks and behaves alike on all three
// hosts.
//
// No method waits for the user or the device. Answers come through callbacks, which lets a host sit
// across a message channel, as the browser's does.
//
// The app draws its own text, to give it grain, fit it to its box and turn it upside down. The host
// draws only the text in a [TextField], where the device's own editor brings the soft keyboard.
//
// # What only some devices can do
//
// [Describer], [Sharer], [Speaker], [Ringer], [Viewer], [Yielder] and [WindowOpener] are optional.
// Ask for one with a type assertion, and do without it otherwise. A new ability belongs there too,
// unless all three hosts can have it.
//
// # Traps
//
//   - Lengths are in points, the device's own units, but image rectangles are in pixels. Images are
//     laid unfiltered, pixel on pixel.
//   - A host knows an image by its address, and copies it only once. Whoever changes its pixels
//     must call [Host.Repaint].
//   - The memory of a scene is used again after [Host.Show], so a host copies what it keeps.
//   - The file pickers may call back on any goroutine, as Android's do.
package host
