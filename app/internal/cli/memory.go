package cli

import "runtime/debug"

// collectGarbageSeldom is for a command that streams a history. Its heap is so small that Go would
// collect hundreds of times a second. The limit brings the usual pace back for a file with a huge item.
func collectGarbageSeldom() (restore func()) {
	percent, limit := debug.SetGCPercent(500), debug.SetMemoryLimit(64<<20)
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}
