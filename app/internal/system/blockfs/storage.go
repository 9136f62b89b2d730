package blockfs

import (
	"errors"
	"maps"
	"slices"
	"syscall"
)

// BlockSize is the size of every block. With smaller ones a long history takes
// more requests to read, and with larger ones a deal takes longer to save.
const BlockSize = 16 << 10

// Key names a block by its file's number and its serial number within that file.
type Key uint64

// endOfKeys is the first number that JavaScript cannot tell from the next.
const endOfKeys Key = 1 << 53

func keyOf(file, serial uint32) Key { return Key(file)<<32 | Key(serial) }

// Range is the keys from From up to, and not including, To.
type Range struct{ From, To Key }

// Batch is changes that are made all together or not at all.
type Batch struct {
	Delete  []Range // before the blocks are put
	Blocks  map[Key][]byte
	Entries map[string][]byte // by path; nil removes one
	Durable bool              // it must outlast a power cut
}

// Storage holds the blocks, and an entry for each file and folder. Only one [FS] may use it at a time.
type Storage interface {
	Entries() (map[string][]byte, error)
	// Read gives nil for a block that is not there.
	Read(keys []Key) ([][]byte, error)
	// Write is never called twice at once. It fails with [syscall.ENOSPC] if there is no room, and has then changed
	// nothing. After any other error the batch may or may not have been written.
	Write(Batch) error
	// Yield lets the rest of the program run, if it has been kept waiting.
	Yield()
}

// write stores a batch. If that goes well it calls done, with fs.mu held. The caller holds fs.writing.
func (fs *FS) write(batch Batch, done func()) error {
	err := fs.writeWithGarbage(batch)
	// A browser counts what a batch adds before what it deletes.
	if errors.Is(err, syscall.ENOSPC) && fs.deleteGarbage() {
		err = fs.writeWithGarbage(batch)
	}
	if err != nil {
		return err
	}
	fs.mu.Lock()
	defer fs.mu.Unlock()
	for key, block := range batch.Blocks {
		fs.cache.put(key, block)
	}
	done()
	return nil
}

// deleteGarbage reports whether it has made any room. The caller holds fs.writing.
func (fs *FS) deleteGarbage() bool {
	fs.mu.Lock()
	found := len(fs.garbage) > 0
	fs.mu.Unlock()
	return found && fs.writeWithGarbage(Batch{}) == nil
}

func (fs *FS) writeWithGarbage(batch Batch) error {
	fs.mu.Lock()
	batch.Delete = slices.Clone(fs.garbage)
	entries := map[string][]byte{}
	for path := range fs.unconfirmed {
		entries[path] = fs.nodes[path].encode()
	}
	maps.Copy(entries, batch.Entries)
	batch.Entries = entries
	fs.mu.Unlock()

	err := fs.storage.Write(batch)

	fs.mu.Lock()
	defer fs.mu.Unlock()
	switch {
	case err == nil:
		fs.garbage = fs.garbage[len(batch.Delete):]
		clear(fs.unconfirmed)
	case !errors.Is(err, syscall.ENOSPC):
		for path := range batch.Entries {
			fs.unconfirmed[path] = true
		}
	}
	return err
}

// Yield lets the rest of the program run. Long work calls it often.
func (fs *FS) Yield() { fs.storage.Yield() }
