package browserdisk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/disk"
)

// name is that of the IndexedDB database and of the Web Lock.
const name = "couillon"

// reloadTime is how long a tab that is closing or reloading may take to give up the lock.
const reloadTime = 1500 * time.Millisecond

// stopTime is how long a tab whose lock was taken gets to notice that, and stop.
const stopTime = 200 * time.Millisecond

var (
	locked  bool
	mounted *indexedDB
)

// Mount takes the history for this tab, for as long as it lives. It fails with
// [ErrOtherTab] while another has it, and can be called again after any error.
func Mount() error {
	if mounted != nil {
		return nil
	}
	if !locked {
		if err := lock(name); err != nil {
			return err
		}
		locked = true
	}
	db := newIndexedDB(js.Global().Get("indexedDB"), name)
	files, err := blockfs.Mount(db)
	if errors.Is(err, exception("VersionError")) {
		db.isNewer = true
		if files, err := blockfs.Mount(db); err == nil {
			disk.Blocks = files
		}
		db.disconnect() // until it is read, so as not to hold up the release that it belongs to
		return ErrNewer
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrNoStorage, err)
	}
	disk.Blocks, mounted = files, db
	return nil
}

// TakeOver has the next [Mount] succeed even if another tab has the history. That tab stops, also if it is asleep now.
func TakeOver() {
	if locked {
		return
	}
	err := requestLock(name, map[string]any{"ifAvailable": true})
	if errors.Is(err, ErrOtherTab) {
		err = requestLock(name, map[string]any{"steal": true})
		time.Sleep(stopTime)
	}
	locked = err == nil // otherwise Mount tries again, and says why not
}

// OnTakenOver is called at once when another tab has taken the history. It must end this worker, and cannot wait for anything.
var OnTakenOver = func() {}

// ConnectionLost reports that the browser has cut this worker off from its storage. In WebKit
// that follows the end of its network process, and only a reload of the page mends it.
func ConnectionLost() bool { return mounted != nil && mounted.lost }

// HasWritten reports whether any write has gone through since the mount.
func HasWritten() bool { return mounted != nil && mounted.hasWritten }

// Probe uses the storage, so that [ConnectionLost] is up to date.
func Probe() {
	if mounted != nil {
		_, _ = mounted.Read([]blockfs.Key{0}) // Lost tells the outcome
	}
}

// OnCommit has a function called before each attempt to commit one of some files, with what [HasCommit] takes. It needs a mount.
func OnCommit(paths []string, call func(commit string)) {
	mounted.onCommit = func(entries map[string][]byte) {
		for _, path := range paths {
			if entry, found := entries[path]; found {
				call(fingerprint(entry))
			}
		}
	}
}

// HasCommit reports whether a file is as a commit would have left it. That
// tells whether a commit took place if its answer was lost.
func HasCommit(path, commit string) bool {
	entries, err := mounted.Entries()
	return err == nil && fingerprint(entries[path]) == commit
}

func fingerprint(entry []byte) string { return fmt.Sprintf("%x", sha256.Sum256(entry)) }

// lock takes a Web Lock, and never gives it back.
func lock(name string) error {
	patience := js.Global().Get("AbortController").New()
	defer time.AfterFunc(reloadTime, func() { patience.Call("abort") }).Stop()
	return requestLock(name, map[string]any{"signal": patience.Get("signal")})
}

func requestLock(name string, options map[string]any) error {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return ErrNoStorage
	}
	outcome, held := make(chan error, 1), false
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if held = args[0].Truthy(); !held {
			outcome <- exception("AbortError")
			return nil
		}
		outcome <- nil
		return js.Global().Get("Promise").Call("race", []any{}) // a race of nothing never ends
	})
	defer answered.Release()
	refused := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if held {
			OnTakenOver()
		} else {
			outcome <- exceptionOf(args[0])
		}
		return nil
	}) // not released: the browser calls it if the lock is ever taken away
	locks.Call("request", name, options, answered).Call("catch", refused)
	switch err := <-outcome; {
	case errors.Is(err, exception("AbortError")):
		return ErrOtherTab
	case err != nil:
		return fmt.Errorf("%w: %w", ErrNoStorage, err)
	}
	return nil
}
