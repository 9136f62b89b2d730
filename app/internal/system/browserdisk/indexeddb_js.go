package browserdisk

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"syscall"
	"syscall/js"
	"time"

	"couillon/app/internal/system/blockfs"
)

// The object stores. Every value is an ArrayBuffer.
const (
	entryStore = "entries" // by path
	blockStore = "blocks"  // by number
)

// indexedDB is a [blockfs.Storage].
type indexedDB struct {
	*eventLoop
	factory js.Value
	name    string
	// timeout is how long a transaction may stay silent. Chromium never ends one that began just as it cut the connection.
	timeout time.Duration

	connecting sync.Mutex
	connection js.Value // undefined if there is none
	existed    bool     // there has been a connection
	isNewer    bool     // a later release has changed its layout, so it is opened as it is, and only read

	lost       bool // the last transaction failed even on a new connection
	hasWritten bool
	onCommit   func(entries map[string][]byte) // if set, called before each attempt to commit files
}

func newIndexedDB(factory js.Value, name string) *indexedDB {
	return &indexedDB{eventLoop: newEventLoop(), factory: factory, name: name, timeout: 10 * time.Second}
}

func (db *indexedDB) Entries() (map[string][]byte, error) {
	var paths, values js.Value
	err := db.transact("readonly", "default", func(entries, _ js.Value) {
		paths, values = entries.Call("getAllKeys"), entries.Call("getAll")
	})
	if err != nil {
		return nil, err
	}
	paths, values = paths.Get("result"), values.Get("result")
	entries := map[string][]byte{}
	for i := range paths.Length() {
		entries[paths.Index(i).String()] = bytesOf(values.Index(i))
	}
	return entries, nil
}

func (db *indexedDB) Read(keys []blockfs.Key) ([][]byte, error) {
	requests := make([]js.Value, len(keys))
	err := db.transact("readonly", "default", func(_, blocks js.Value) {
		for i, key := range keys {
			requests[i] = blocks.Call("get", float64(key))
		}
	})
	if err != nil {
		return nil, err
	}
	blocks := make([][]byte, len(keys))
	for i, request := range requests {
		blocks[i] = bytesOf(request.Get("result"))
	}
	return blocks, nil
}

func (db *indexedDB) Write(batch blockfs.Batch) error {
	if db.isNewer {
		return syscall.EROFS
	}
	if db.onCommit != nil {
		db.onCommit(batch.Entries)
	}
	durability := "relaxed"
	if batch.Durable {
		durability = "strict"
	}
	if len(batch.Entries) > 0 { // a commit, for which a player may be waiting
		defer db.pauseOtherWork()()
	}
	return db.transact("readwrite", durability, func(entries, blocks js.Value) {
		for _, keys := range batch.Delete {
			blocks.Call("delete", js.Global().Get("IDBKeyRange").Call("bound", float64(keys.From), float64(keys.To), false, true))
		}
		block := uint8Array.New(blockfs.BlockSize) // put copies it at once, so one serves for all
		buffer := block.Get("buffer")
		for _, key := range slices.Sorted(maps.Keys(batch.Blocks)) {
			js.CopyBytesToJS(block, batch.Blocks[key])
			blocks.Call("put", buffer, float64(key))
		}
		for path, entry := range batch.Entries {
			if entry == nil {
				entries.Call("delete", path)
				continue
			}
			value := uint8Array.New(len(entry))
			js.CopyBytesToJS(value, entry)
			entries.Call("put", value.Get("buffer"), path)
		}
	})
}

var uint8Array = js.Global().Get("Uint8Array")

// bytesOf copies an ArrayBuffer. It is nil for anything else.
func bytesOf(buffer js.Value) []byte {
	if !buffer.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return nil
	}
	array := uint8Array.New(buffer)
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}

// transact makes some requests in one transaction, and waits for its end.
func (db *indexedDB) transact(mode, durability string, request func(entries, blocks js.Value)) error {
	err := db.transactOnce(mode, durability, request)
	if db.lost = false; err == nil {
		db.hasWritten = db.hasWritten || mode == "readwrite"
		return nil
	}
	// Also when it is full: Chromium may count deleted blocks until the database has been closed for a moment.
	db.disconnect()
	if errors.Is(err, syscall.ENOSPC) {
		return err
	}
	// A browser may drop the connection, as Safari does to a page in the background.
	// Every batch can be written twice, so it does not matter how far the first try got.
	err = db.transactOnce(mode, durability, request)
	if errors.Is(err, syscall.ENOSPC) { // which would promise that nothing was written
		return syscall.EIO
	}
	db.lost = err != nil
	return err
}

func (db *indexedDB) transactOnce(mode, durability string, request func(entries, blocks js.Value)) error {
	connection, err := db.connect()
	if err != nil {
		return err
	}
	var tx js.Value
	err = catch(func() {
		tx = connection.Call("transaction", []any{entryStore, blockStore}, mode, map[string]any{"durability": durability})
		request(tx.Call("objectStore", entryStore), tx.Call("objectStore", blockStore))
	})
	if err != nil {
		if tx.Truthy() { // or the requests before the one that threw would be committed
			_ = catch(func() { tx.Call("abort") }) // it throws only if it is aborted already
		}
		return err
	}
	silence := time.NewTimer(db.timeout)
	defer silence.Stop()
	return await(tx, "oncomplete", "onabort", silence.C)
}

func (db *indexedDB) connect() (js.Value, error) {
	db.connecting.Lock()
	defer db.connecting.Unlock()
	if db.connection.Truthy() {
		return db.connection, nil
	}
	if !db.factory.Truthy() {
		return js.Value{}, syscall.ENOSYS
	}
	request, version := js.Value{}, js.ValueOf(1)
	if db.isNewer {
		version = js.Undefined()
	}
	if err := catch(func() { request = db.factory.Call("open", db.name, version) }); err != nil {
		return js.Value{}, err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any {
		if db.existed {
			// The site's data has been cleared. To write on would leave files that lack most of their blocks.
			request.Get("transaction").Call("abort")
			return nil
		}
		request.Get("result").Call("createObjectStore", entryStore)
		request.Get("result").Call("createObjectStore", blockStore)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := await(request, "onsuccess", "onerror", nil); err != nil {
		return js.Value{}, err
	}
	db.connection, db.existed = request.Get("result"), true
	return db.connection, nil
}

func (db *indexedDB) disconnect() {
	db.connecting.Lock()
	defer db.connecting.Unlock()
	if db.connection.Truthy() {
		db.connection.Call("close")
		db.connection = js.Undefined()
	}
}

// await waits for one of two events of a request or a transaction, or for a timer.
func await(target js.Value, success, failure string, tooLate <-chan time.Time) error {
	outcome := make(chan error, 1)
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if "on"+args[0].Get("type").String() == success {
			outcome <- nil
		} else {
			outcome <- exceptionOf(target.Get("error"))
		}
		return nil
	})
	defer handler.Release()
	target.Set(success, handler)
	target.Set(failure, handler)
	select {
	case err := <-outcome:
		return err
	case <-tooLate:
		target.Set(success, nil)
		target.Set(failure, nil)
		return syscall.EIO
	}
}

// exception is the name of an error of the browser's.
type exception string

func (e exception) Error() string   { return string(e) }
func (e exception) LogText() string { return string(e) }

func exceptionOf(thrown js.Value) error {
	if thrown.Type() != js.TypeObject {
		return syscall.EIO
	}
	name := exception(thrown.Get("name").String())
	if name == "QuotaExceededError" {
		return syscall.ENOSPC
	}
	return fmt.Errorf("%w: %w", syscall.EIO, name)
}

// catch turns what JavaScript throws into an error.
func catch(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = exceptionOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}
