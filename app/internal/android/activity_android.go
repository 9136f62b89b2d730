package android

/*
#cgo LDFLAGS: -landroid

#include <stdbool.h>
#include <sys/system_properties.h>

void couillon_keepScreenOn(bool on);
static int readZoneName(char *name) { return __system_property_get("persist.sys.timezone", name); }
*/
import "C"

import _ "time/tzdata" // Android's own tables have moved between its versions

// KeepScreenOn keeps the screen from blanking, or lets it again. Fyne's way
// changes the window from a thread on which Android refuses that.
func KeepScreenOn(on bool) { C.couillon_keepScreenOn(C.bool(on)) }

func zoneName() string {
	var name [C.PROP_VALUE_MAX]C.char
	length := C.readZoneName(&name[0])
	return C.GoStringN(&name[0], max(length, 0))
}
