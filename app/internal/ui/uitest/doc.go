// Package uitest is the rig on which the screens are tested: the whole app on the headless host,
// with a real database and with the clock in the test's hands. It needs no graphics.
//
// A test drives a [Rig] as a user would, by the IDs of the controls:
//
//	r := uitest.New(t)
//	r.Tap("couillon", "seat 0") // choose a game, and who deals
//	r.Deal("A by A")
//	r.HasCounts(4, 5)
//	r.Audit("the table")
//
// [Rig.Tap] turns the page to a control if need be, and lets a second pass, so that the next tap is
// no double tap. [Rig.Sees] checks what is written, and [Rig.Hears] what a screen reader says,
// which is how drawings are checked. [NewLayoutOnly] paints nothing, and is much quicker.
//
// # Audits
//
// [Rig.Audit] lays out the screen on show at four sizes, in every language and with both text
// sizes. It fails on anything that is cut, overlapping, too small to tap, untranslated, or without
// a name for a screen reader. Audit each new screen, and the one that gained its button.
//
// With COUILLON_SHOTS set to a folder, audits also save pictures there, in French and German.
// COUILLON_TEXTS saves what each screen says.
//
// # What every test checks
//
// A test on the rig also fails if a screen panics, embeds another screen, or queries SQLite or
// changes its fields while it is drawn. The rig cannot see state that lives only in a closure.
//
// # Traps
//
//   - Time stands still until [Rig.Wait], and so do timers and animations.
//   - Background work runs on real goroutines. Use [Rig.TapAndWait] or [Rig.WaitForJobs] before
//     looking at its result.
package uitest
