// Package services is what every screen is handed. A screen embeds the one [App], and so has the
// shell's Push and Pop, the words in Say, the Store, the settings, and the [Routes] to the other
// areas.
//
// # Errors
//
// No error is dropped. Which call fits depends on what the user needs to know:
//
//   - After a change, [App.CheckWrite] tells the user that it was not saved, and reports whether it
//     was. Call it on success too: in a browser it notes that there is now a history to lose.
//   - Before opening a screen, [App.CheckRead] does the same for a load.
//   - In a screen's Enter, log the error with Log.Error, keep it, and show it with [App.ErrorView].
//   - If the user loses only a convenience, Log.Error is enough.
//
// The first three offer a repair if the history is damaged. The operation that is passed must be a
// constant, because users pass the log on and it must hold no names.
//
// # Long work
//
// [App.StartJob] runs work on a goroutine of its own, and brings the result back to the UI's. The
// work must not touch a screen, so copy what it needs first. In a browser there is one thread, and
// work that neither reports progress nor calls [App.Yield] freezes the screen. [App.RunAndWait] is
// for work that cannot be cancelled and is usually over at once.
//
// # Files
//
// [App.OpenFile] and [App.SaveFile] hide three ways of choosing a file: the system's picker on a
// tablet, the share sheet or a download in a browser, and the app's own chooser on a desktop, where
// Fyne's would empty a file as soon as it is chosen. In each, the content is complete before an
// existing file is touched.
//
// # Traps
//
//   - App.Store is nil while the history cannot be opened, and a repair replaces it. Whatever
//     outlasts a screen takes it from the App each time.
//   - App.Say is replaced when the language changes, so look a text up when it is drawn.
//   - Settings are held in memory, so a View may read them. Their keys are stored, and never
//     change.
package services
