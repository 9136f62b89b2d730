package localzone

/*
#include <sys/system_properties.h>

static int readZoneName(char *name) { return __system_property_get("persist.sys.timezone", name); }
*/
import "C"

import (
	"time"
	_ "time/tzdata" // Android's own tables have moved between its versions
)

func deviceZone() (name string, offset int, known bool) {
	var property [C.PROP_VALUE_MAX]C.char
	length := C.readZoneName(&property[0])
	_, offset = time.Now().Zone() // Fyne has set this much
	return C.GoStringN(&property[0], max(length, 0)), offset, true
}
