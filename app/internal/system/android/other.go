//go:build !android

package android

// KeepScreenOn keeps the screen from blanking, or lets it again.
func KeepScreenOn(bool) {}
