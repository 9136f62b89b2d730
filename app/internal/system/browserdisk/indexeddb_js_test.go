package browserdisk

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"syscall"
	"syscall/js"
	"testing"
	"time"

	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/disk"
)

// chromium_test.go runs these.

func check(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func settled(promise js.Value) js.Value {
	outcome := make(chan js.Value, 1)
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any { outcome <- args[0]; return nil })
	defer handler.Release()
	promise.Call("then", handler, handler)
	return <-outcome
}

// bucket is an IndexedDB with a quota of its own.
func bucket(name string, quota int) js.Value {
	buckets := js.Global().Get("navigator").Get("storageBuckets")
	return settled(buckets.Call("open", name, map[string]any{"quota": quota})).Get("indexedDB")
}

// launch mounts the files anew, with nothing cached.
func launch(t *testing.T, factory js.Value) *indexedDB {
	db := newIndexedDB(factory, t.Name())
	var err error
	disk.Blocks, err = blockfs.Mount(db)
	check(t, err, nil)
	t.Cleanup(db.disconnect)
	return db
}

// noise is bytes that the browser cannot compress.
func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data) // it never fails
	return data
}

func holds(t *testing.T, path string, want []byte) {
	t.Helper()
	got, err := disk.ReadFile(path)
	if err != nil || !bytes.Equal(got, want) {
		t.Fatalf("%s has %d other bytes, and %v", path, len(got), err)
	}
}

func TestFilesOutlastTheTabAndRemovedOnesLeaveNothing(t *testing.T) {
	factory, data := js.Global().Get("indexedDB"), noise(3<<20+5)
	launch(t, factory)
	check(t, errors.Join(disk.MkdirAll("/a/é"), disk.WriteFile("/a/old", noise(99_999)), disk.WriteFile("/a/old", data), disk.Rename("/a/old", "/a/é/new")), nil)
	db := launch(t, factory)
	holds(t, "/a/é/new", data)
	check(t, disk.Remove("/a/old"), syscall.ENOENT)
	check(t, disk.Remove("/a/é/new"), nil)
	var count js.Value
	check(t, db.transact("readonly", "default", func(_, blocks js.Value) { count = blocks.Call("count") }), nil)
	if left := count.Get("result").Int(); left != 0 {
		t.Errorf("%d blocks are left", left)
	}
}

func TestAFullQuota(t *testing.T) {
	factory := bucket("full", 400<<10)
	launch(t, factory)
	kept := noise(50_000)
	check(t, disk.WriteFile("/kept", kept), nil)
	for _, size := range []int{600 << 10, 2 << 20} { // refused in the commit, and before it
		check(t, disk.WriteFile("/kept", noise(size)), syscall.ENOSPC)
		holds(t, "/kept", kept)
	}
	// Chromium counts even what it refused, until it has closed the database, some seconds after its last use.
	err := error(syscall.ENOSPC)
	for try := 0; try < 10 && errors.Is(err, syscall.ENOSPC); try++ {
		time.Sleep(3 * time.Second)
		err = disk.Append("/kept", []byte("A"))
	}
	check(t, err, nil)
	launch(t, factory)
	holds(t, "/kept", append(kept, 'A'))
}

func TestACommitAsksForStrictDurability(t *testing.T) {
	db := launch(t, js.Global().Get("indexedDB"))
	var asked []string
	open := db.connection.Get("transaction").Call("bind", db.connection)
	spy := js.FuncOf(func(_ js.Value, args []js.Value) any {
		tx := open.Invoke(args[0], args[1], args[2])
		asked = append(asked, tx.Get("durability").String())
		return tx
	})
	defer spy.Release()
	db.connection.Set("transaction", spy)
	check(t, disk.WriteFile("/file", []byte("A")), nil)
	if got := fmt.Sprint(asked); got != "[strict strict]" { // to make the file, and to fill it
		t.Errorf("asked for %s", got)
	}
}

func TestALostConnectionIsMadeAgain(t *testing.T) {
	factory := js.Global().Get("indexedDB")
	db := launch(t, factory)
	check(t, disk.WriteFile("/file", []byte("A")), nil)
	db.connection.Call("close")
	check(t, disk.Append("/file", []byte("B")), nil)
	launch(t, factory)
	holds(t, "/file", []byte("AB"))
}

func TestATransactionThatNeverEndsIsMadeAgain(t *testing.T) {
	factory := js.Global().Get("indexedDB")
	db := launch(t, factory)
	check(t, disk.WriteFile("/file", []byte("A")), nil)
	ignore := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	defer ignore.Release()
	objects := js.FuncOf(func(js.Value, []js.Value) any { return map[string]any{"get": ignore, "put": ignore, "delete": ignore} })
	defer objects.Release()
	silent := js.FuncOf(func(js.Value, []js.Value) any { return map[string]any{"objectStore": objects} })
	defer silent.Release()
	db.connection.Set("transaction", silent)
	db.timeout = 3 * time.Second
	check(t, disk.Append("/file", []byte("B")), nil)
	launch(t, factory)
	holds(t, "/file", []byte("AB"))
}

func TestNothingIsWrittenOnceTheDataIsCleared(t *testing.T) {
	factory := js.Global().Get("indexedDB")
	db := launch(t, factory)
	check(t, disk.WriteFile("/file", noise(99_999)), nil)
	db.connection.Call("close")
	check(t, await(factory.Call("deleteDatabase", t.Name()), "onsuccess", "onerror", nil), nil)
	check(t, disk.Append("/file", []byte("B")), syscall.EIO)
	launch(t, factory)
	_, err := disk.Stat("/file")
	check(t, err, syscall.ENOENT)
}

func TestMountWaitsForAnotherTabAndRefusesANewerHistory(t *testing.T) {
	var closeTab js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any { closeTab = args[0]; return nil })
	defer keep.Release()
	otherTab := js.FuncOf(func(js.Value, []js.Value) any { return js.Global().Get("Promise").New(keep) })
	defer otherTab.Release()
	js.Global().Get("navigator").Get("locks").Call("request", name, otherTab)
	check(t, Mount(), ErrOtherTab)

	factory := js.Global().Get("indexedDB")
	newer := factory.Call("open", name, 2)
	check(t, await(newer, "onsuccess", "onerror", nil), nil)
	newer.Get("result").Call("close")
	time.AfterFunc(100*time.Millisecond, func() { closeTab.Invoke() })
	check(t, Mount(), ErrNewer)

	check(t, await(factory.Call("deleteDatabase", name), "onsuccess", "onerror", nil), nil)
	check(t, Mount(), nil)
	check(t, disk.MkdirAll("/data"), nil)
	check(t, lock(name), ErrOtherTab)
}
