package android

/*
#cgo LDFLAGS: -landroid

#include <stdbool.h>

void couillon_keepScreenOn(bool on);
*/
import "C"

// KeepScreenOn keeps the screen from blanking, or lets it again. Fyne's way
// changes the window from a thread on which Android refuses that.
func KeepScreenOn(on bool) { C.couillon_keepScreenOn(C.bool(on)) }
