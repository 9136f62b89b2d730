// Package android holds the app's entry point on Android, which makes up for
// faults of Fyne's driver there. On other systems it does nothing.
package android
