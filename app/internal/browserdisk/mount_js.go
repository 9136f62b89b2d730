package browserdisk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"couillon/app/internal/blockfs"
	"couillon/app/internal/disk"
)

// name is that of the IndexedDB database and of the Web Lock.
const name = "couillon"

// reloadTime is how long a tab that is closing or reloading may take to give up the lock.
const reloadTime = 1500 * time.Millisecond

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

// Lost reports that the browser has cut this worker off from its storage. In WebKit
// that follows the end of its network process, and only a reload of the page mends it.
func Lost() bool { return mounted != nil && mounted.lost }

// HasWritten reports whether any write has gone through since the mount.
func HasWritten() bool { return mounted != nil && mounted.hasWritten }

// Probe uses the storage, so that [Lost] is up to date.
func Probe() {
	if mounted != nil {
		_, _ = mounted.Read([]blockfs.Key{0}) // Lost tells the outcome
	}
}

// OnCommit has a function called before each attempt to commit a file, with what [Holds] takes. It needs a mount.
func OnCommit(path string, call func(commit string)) {
	mounted.onCommit = func(entries map[string][]byte) {
		if entry, found := entries[path]; found {
			call(fingerprint(entry))
		}
	}
}

// Holds reports whether a file stands as a commit would have left it. That settles whether one whose answer was lost took place.
func Holds(path, commit string) bool {
	entries, err := mounted.Entries()
	return err == nil && fingerprint(entries[path]) == commit
}

func fingerprint(entry []byte) string { return fmt.Sprintf("%x", sha256.Sum256(entry)) }

// lock takes a Web Lock, and never gives it back.
func lock(name string) error {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return ErrNoStorage
	}
	outcome := make(chan error, 1)
	granted := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- nil
		return js.Global().Get("Promise").Call("race", []any{}) // a race of nothing never ends
	})
	defer granted.Release()
	refused := js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case outcome <- exceptionOf(args[0]):
		default:
		}
		return nil
	}) // not released: the browser calls it if the lock is ever taken away
	patience := js.Global().Get("AbortController").New()
	locks.Call("request", name, map[string]any{"signal": patience.Get("signal")}, granted).Call("catch", refused)
	defer time.AfterFunc(reloadTime, func() { patience.Call("abort") }).Stop()
	switch err := <-outcome; {
	case errors.Is(err, exception("AbortError")):
		return ErrOtherTab
	case err != nil:
		return fmt.Errorf("%w: %w", ErrNoStorage, err)
	}
	return nil
}
