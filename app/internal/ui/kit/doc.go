// Package kit is what screens are made of: chalk text, buttons and drawings on one slate. It knows
// no game, no store and no device. The example is a whole screen, run on the headless host.
//
// # Screens, views and the shell
//
// A [Screen] holds state, and its View method describes that state as a tree of [View] values. A
// view is a plain value that is made anew for each [Frame]: it says how high it would like to be,
// and draws itself in the [Rect] that it is given.
//
// The [Shell] keeps a stack of screens on a [host.Host]. After each tap, key, timer or [Shell.Post]
// it asks the top screen for its view again. So a tap only changes the screen's fields, and nothing
// has to be told to refresh.
//
// Most screens return a [Page], which has a way back, a title, a body that scrolls and a foot. Fill
// it with [Column], [Row] and [Grid], and those with [Text], [Button] and [Field]. Lists of views
// skip nil, so [If] leaves a part out. [List] and [Tiles] make only the rows in view. [Custom] lays
// out by hand, cutting strips off its place with [Rect.CutTop] and the like, and [Art] paints with
// package chalk.
//
// # Writing a screen
//
//   - View reads no database and changes nothing, because it runs at every step of a scroll and at
//     every resize. Load in Enter, which is called each time the screen comes to the top, and
//     change things in a tap or a timer.
//   - Hold a parent screen in a named field. Embedding it would inherit its Enter and Leave.
//   - Close screens by name, with [Shell.Close] or [Shell.ReturnTo], and never by counting them: a
//     message or a progress bar may have been pushed meanwhile.
//   - Keep a [Field] in the screen. It holds the text, and the host knows it by its address.
//   - Give each control an ID that is unique on its screen and the same in every language. The
//     shell recognises a control from one frame to the next by it, and so do tests.
//   - Only the UI's goroutine may touch a screen. Other goroutines come back through [Shell.Post].
//
// # Lengths
//
// Lengths are units. The tablet's layout serves from 960x580, and is magnified past 1280x800. Below
// that there is one layout for a phone held upright and one for a phone on its side: see
// [Frame.ByDevice], Frame.Narrow and Frame.Short. Text wraps, shrinks down to [MinTextSize] and is
// then cut, so a view can be given less room than it asked for.
//
// # Touches
//
// The host reports raw steps of a gesture, and the kit decides what they mean from where the finger
// came down. A quick press, a slow one and one that slips are all taps, since many players are
// elderly and have a hand full of cards. Nothing may need a long press. The second half of a double
// tap is dropped if it would land on something that the first half brought up.
//
// # Pixels
//
// Slate, dust, frame and table are one still image. Each text or mark is a small image of its own,
// cut close, because Fyne uploads an image whole and a software renderer pays for each of its
// pixels in every frame. These sprites are cached, and a frame paints only those that it lacks, on
// every core.
//
// So the Name of an [Art] must stand for everything that its Paint draws, or an old picture is
// shown. Paint may run on another goroutine, after View has returned.
//
// A [Drawing] is a list of marks. When the list changes, the difference is animated as if by hand.
//
// # Screen readers
//
// [Shell.Description] works out what a frame means from the controls and texts that were drawn, and
// only for a host that asks. A control is named by what is written on it, so only one that shows a
// picture needs a Name.
package kit
