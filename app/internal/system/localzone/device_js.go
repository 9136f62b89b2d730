package localzone

import (
	"syscall/js"
	"time"
	_ "time/tzdata" // a browser has no folder of time zones
)

func deviceZone() (name string, offset int, known bool) {
	zone := js.Global().Get("timeZone") // from web/worker.js
	_, offset = time.Now().Zone()
	return zone.String(), offset, zone.Truthy()
}
