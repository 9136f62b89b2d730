package browserdisk

import (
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

var locked, mounted bool

// Mount takes the history for this tab, for as long as it lives. It fails with
// [ErrOtherTab] while another has it, and can be called again after any error.
func Mount() error {
	if mounted {
		return nil
	}
	if !locked {
		if err := lock(name); err != nil {
			return err
		}
		locked = true
	}
	files, err := blockfs.Mount(newIndexedDB(js.Global().Get("indexedDB"), name))
	if errors.Is(err, exception("VersionError")) {
		return ErrNewer
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrNoStorage, err)
	}
	disk.Blocks, mounted = files, true
	return nil
}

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
