// Package native is the host on desktops, Android and iOS. It is the only importer of Fyne, and
// uses little of it: a window, images, and an entry for each text field.
//
// [Open] makes the [Host] and [Host.Run] shows it. The stage turns each scene into Fyne's objects,
// and keeps an image's object from scene to scene so that it is uploaded once. The surface is one
// widget that covers the window and takes every touch.
//
// # Working round Fyne
//
//   - The mobile driver reports a press of 300 ms as a secondary tap and a slip of 4 units as a
//     drag, and gives those to whatever is under the finger by then. With a single widget nothing
//     is lost, and the kit makes taps of both.
//   - The surface must not become DoubleTappable, as that delays every tap.
//   - Fyne's file dialog empties a file as soon as it is chosen, so a desktop reports no file
//     picker and the app shows its own.
//   - An app has one theme and one switch for staying awake. The first window therefore keeps the
//     theme, and the switch is on while either window asks.
//
// The tests check each duty on Fyne's real widgets, and that Fyne shows the same pixels as the
// headless host. COUILLON_THREAD_CHECKS turns on Fyne's reports of calls from the wrong goroutine.
package native
