package blockfs_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/blockfs/blocktest"
)

func TestMain(m *testing.M) {
	must(flag.Set("rapid.seed", "1")) // a default, which the command line can override
	os.Exit(m.Run())
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	must(err)
	return value
}

func bytesOf(file *blockfs.File) []byte {
	data := make([]byte, file.Size()+1)
	n, err := file.ReadAt(data, 0)
	if !errors.Is(err, io.EOF) {
		panic(err)
	}
	return data[:n]
}

// files is the bytes of each file, by path.
type files map[string][]byte

func filesOf(fs *blockfs.FS) files {
	all := files{}
	for _, entry := range get(fs.ReadDir("/")) {
		file := get(fs.Open("/" + entry.Name()))
		all["/"+entry.Name()] = bytesOf(file)
		must(file.Close())
	}
	return all
}

func (f files) equal(other files) bool { return maps.EqualFunc(f, other, bytes.Equal) }

func resized(data []byte, size int) []byte {
	return append(data[:min(size, len(data))], make([]byte, max(size-len(data), 0))...)
}

// model does the same to a file system and to plain slices.
type model struct {
	storage *blocktest.Storage
	fs      *blockfs.FS
	want    files
	readers map[*blockfs.File][]byte // what each must go on seeing
	// doubt is what a kill may leave instead, after a write that failed but was stored.
	doubt files
}

func drawPath(t *rapid.T) string {
	return rapid.SampledFrom([]string{"/a", "/b", "/c"}).Draw(t, "path")
}

// drawSize is within a few blocks, or sometimes more than a file keeps in memory.
func drawSize(t *rapid.T, label string) int {
	blocks := rapid.SampledFrom([]int{0, 0, 0, 1, 1, 2, 3, 50}).Draw(t, label)
	return blocks*blockfs.BlockSize + rapid.SampledFrom([]int{0, 1, 4096, blockfs.BlockSize - 1}).Draw(t, label+" more")
}

// try makes a change, of which one write may fail in any of the ways that a storage can.
func (m *model) try(t *rapid.T, after files, change func() error) {
	fault := rapid.SampledFrom([]string{"", "", "", "full", "lost", "stored"}).Draw(t, "fault")
	spared := rapid.IntRange(0, 1).Draw(t, "writes before the fault")
	m.storage.Intercept(func(batch blockfs.Batch, store func() error) error {
		spared--
		switch {
		case spared < 0 && fault == "full":
			return syscall.ENOSPC
		case spared == -1 && fault == "lost":
			return syscall.EIO
		case spared == -1 && fault == "stored":
			m.doubt = after
			return errors.Join(store(), syscall.EIO)
		}
		m.doubt = nil
		return store()
	})
	defer m.storage.Intercept(nil)
	if err := change(); err == nil {
		m.want = after
	} else if spared >= 0 || fault == "" {
		t.Fatal(err)
	}
}

func (m *model) write(t *rapid.T) {
	path := drawPath(t)
	file := get(m.fs.OpenOrCreate(path))
	defer file.Close()
	m.want[path] = append([]byte{}, m.want[path]...)
	if !file.BeginWriting() {
		t.Fatal("there is no other writer")
	}
	data := bytes.Clone(m.want[path])
	var steps []func() error
	for range rapid.IntRange(1, 3).Draw(t, "steps") {
		at := drawSize(t, "at")
		if rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
			data = resized(data, at)
			steps = append(steps, func() error { return file.Truncate(int64(at)) })
			continue
		}
		more := bytes.Repeat([]byte{rapid.ByteMin(1).Draw(t, "byte"), 0, 1}, drawSize(t, "length")/3+1)
		data = resized(data, max(len(data), at+len(more)))
		copy(data[at:], more)
		steps = append(steps, func() error { _, err := file.WriteAt(more, int64(at)); return err })
	}
	after := maps.Clone(m.want)
	if rapid.IntRange(0, 4).Draw(t, "commit") > 0 {
		after[path], steps = data, append(steps, file.Commit)
	}
	m.try(t, after, func() error {
		for _, step := range steps {
			if err := step(); err != nil {
				return err
			}
		}
		if !bytes.Equal(bytesOf(file), data) {
			t.Fatal("the writer does not read what it wrote")
		}
		return nil
	})
}

func (m *model) existing(t *rapid.T) string {
	if len(m.want) == 0 {
		t.Skip("there is no file")
	}
	return rapid.SampledFrom(slices.Sorted(maps.Keys(m.want))).Draw(t, "file")
}

func (m *model) rename(t *rapid.T) {
	from, to, after := m.existing(t), drawPath(t), maps.Clone(m.want)
	delete(after, from)
	after[to] = m.want[from]
	m.try(t, after, func() error { return m.fs.Rename(from, to) })
}

func (m *model) remove(t *rapid.T) {
	path, after := m.existing(t), maps.Clone(m.want)
	delete(after, path)
	m.try(t, after, func() error { return m.fs.Remove(path) })
}

func (m *model) hold(t *rapid.T) {
	path := m.existing(t)
	file := get(m.fs.Open(path))
	file.Hold()
	m.readers[file] = m.want[path]
}

func (m *model) release(t *rapid.T) {
	blockfs.EmptyCache(m.fs) // or it would hide a block that was deleted too soon
	for file, want := range m.readers {
		if !bytes.Equal(bytesOf(file), want) {
			t.Fatal("a file changed under its reader")
		}
		must(file.Close())
	}
	clear(m.readers)
}

func (m *model) kill(*rapid.T) {
	m.storage = m.storage.Copy()
	m.fs = get(blockfs.Mount(m.storage))
	if m.doubt != nil && filesOf(m.fs).equal(m.doubt) {
		m.want = m.doubt
	}
	m.doubt = nil
	clear(m.readers)
}

func TestFilesAreWhatWasCommittedWhateverFails(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &model{storage: &blocktest.Storage{}, want: files{}, readers: map[*blockfs.File][]byte{}}
		m.kill(t)
		t.Repeat(map[string]func(*rapid.T){
			"write": m.write, "write too": m.write, "rename": m.rename, "remove": m.remove, "hold": m.hold, "release": m.release, "kill": m.kill,
			"": func(t *rapid.T) {
				if !filesOf(m.fs).equal(m.want) {
					t.Fatal("the files are not what was committed")
				}
				if left := filesOf(get(blockfs.Mount(m.storage.Copy()))); !left.equal(m.want) && (m.doubt == nil || !left.equal(m.doubt)) {
					t.Fatal("a kill would leave something else")
				}
			},
		})
		m.release(t)
		must(m.fs.MkdirAll("/folder")) // any write clears up
		if stored, used := m.storage.Keys(), blockfs.KeysInUse(m.fs); !slices.Equal(stored, used) {
			t.Fatalf("%d blocks are stored, and %d in use", len(stored), len(used))
		}
	})
}

func TestAWriterMustHaveSeenTheLastCommit(t *testing.T) {
	fs := get(blockfs.Mount(&blocktest.Storage{}))
	one, other := get(fs.OpenOrCreate("/a")), get(fs.Open("/a"))
	var allowed []bool
	for _, step := range []func(){
		func() { one.BeginWriting() },
		func() { must(one.Truncate(5)); must(one.Commit()); one.Release() },
		other.Release,
	} {
		step()
		allowed = append(allowed, other.BeginWriting())
	}
	if got := fmt.Sprint(allowed); got != "[false false true]" {
		t.Error(got)
	}
}

func TestATemporaryFileLeavesMemoryUnlessTheStorageIsFull(t *testing.T) {
	data := bytes.Repeat([]byte("chalk"), blockfs.BlockSize*40)
	for room, wantStored := range map[int]int{1000: 192, 100: 96, 0: 0} {
		storage := &blocktest.Storage{}
		fs := get(blockfs.Mount(storage))
		storage.LeaveRoom(room)
		file := fs.Temporary()
		get(file.Write(data))
		blockfs.EmptyCache(fs)
		if stored := len(storage.Keys()); stored != wantStored || !bytes.Equal(bytesOf(file), data) {
			t.Errorf("with room for %d blocks, %d are stored", room, stored)
		}
		must(file.Close())
		if left := len(storage.Keys()); left != 0 {
			t.Errorf("%d blocks are left", left)
		}
	}
}

func TestMemoryDoesNotGrowWithAFile(t *testing.T) {
	inUse := func() int {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc >> 20)
	}
	storage := &blocktest.Storage{}
	storage.Intercept(func(blockfs.Batch, func() error) error { return nil }) // or the storage itself would count
	before := inUse()
	file := get(get(blockfs.Mount(storage)).OpenOrCreate("/a"))
	file.BeginWriting()
	for range 100 {
		get(file.Write(make([]byte, 1<<20)))
	}
	if grown := inUse() - before; grown > 12 {
		t.Errorf("writing 100 MB keeps %d MB", grown)
	}
	must(file.Commit())
}

func TestWhatACommitLeftBehindMakesRoomForTheNext(t *testing.T) {
	storage := &blocktest.Storage{}
	fs := get(blockfs.Mount(storage))
	storage.LeaveRoom(2)
	file := get(fs.OpenOrCreate("/a"))
	for range 5 {
		file.BeginWriting()
		get(file.Write([]byte("A")))
		must(file.Commit())
		file.Release()
	}
	if got := string(bytesOf(file)); got != "AAAAA" {
		t.Error(got)
	}
}

// This is the layout that browsers hold. It must always be readable.
func TestAStorageOfTheFirstLayout(t *testing.T) {
	storage := &blocktest.Storage{}
	block := func(fill string) []byte { return bytes.Repeat([]byte(fill), 16384) }
	must(storage.Write(blockfs.Batch{
		Entries: map[string][]byte{
			"/data": []byte("D\x00\x00\x02\x00"),
			// Changed at 1 ms, number 2, end 9, 49,155 bytes; blocks 5, none, 7 (which is lost) and 6; block 4 was replaced.
			"/data/a": []byte("F\x02\x04\x12\x86\x80\x06\x0a\x09\x0e\x01\x03"),
		},
		Blocks: map[blockfs.Key][]byte{2<<32 | 4: block("x"), 2<<32 | 5: block("A"), 2<<32 | 6: block("B")},
	}))
	fs := get(blockfs.Mount(storage))
	if !bytes.Equal(bytesOf(get(fs.Open("/data/a"))), slices.Concat(block("A"), make([]byte, 2*16384), []byte("BBB"))) {
		t.Error("the file has other bytes")
	}
	if err := fs.Remove("/data"); !errors.Is(err, syscall.ENOTEMPTY) {
		t.Error(err)
	}
}

// To mount the rest would delete the blocks of that file as left over.
func TestAStorageWithAnUnreadableEntryIsRefused(t *testing.T) {
	for _, entry := range []string{"", "G\x00\x02\x02\x00", "F\x00\x02", "F\x00\x02\x02\x02", "F\x00\x02\x02\x01", "F\x00\x02\x02\x00\x80"} {
		storage := &blocktest.Storage{}
		must(storage.Write(blockfs.Batch{Entries: map[string][]byte{"/a": []byte(entry)}}))
		if _, err := blockfs.Mount(storage); err == nil {
			t.Errorf("%q was read", entry)
		}
	}
}
