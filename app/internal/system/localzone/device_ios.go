package localzone

/*
#cgo LDFLAGS: -framework CoreFoundation

#include <CoreFoundation/CoreFoundation.h>

// readZone gives the zone's name, or an empty one, and returns its offset now.
static int readZone(char *name, int size) {
	CFTimeZoneRef zone = CFTimeZoneCopySystem();
	if (!CFStringGetCString(CFTimeZoneGetName(zone), name, size, kCFStringEncodingUTF8)) {
		name[0] = '\0';
	}
	int offset = (int)CFTimeZoneGetSecondsFromGMT(zone, CFAbsoluteTimeGetCurrent());
	CFRelease(zone);
	return offset;
}
*/
import "C"

import _ "time/tzdata" // Go reads no tables of the system's on iOS

func deviceZone() (name string, offset int, known bool) {
	var text [128]C.char
	offset = int(C.readZone(&text[0], C.int(len(text))))
	return C.GoString(&text[0]), offset, true
}
