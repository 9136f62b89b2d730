package blockfs

import (
	"io"
	"syscall"
)

// File is an open file. Each goroutine opens its own.
type File struct {
	fs    *FS
	node  *node
	name  string
	held  bool
	view  content // while it is held; with a draft, as the draft has changed it
	draft *draft

	// The last block that had to be fetched, and how many were fetched with it.
	lastFetched, fetchedAhead int
}

// Open opens a file.
func (fs *FS) Open(name string) (*File, error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	switch n := fs.nodes[name]; {
	case n == nil:
		return nil, pathError("open", name, syscall.ENOENT)
	case n.isFolder:
		return nil, pathError("open", name, syscall.EISDIR)
	default:
		n.opened++
		return &File{fs: fs, node: n, name: name}, nil
	}
}

// OpenOrCreate opens a file, after making an empty one if there is none.
func (fs *FS) OpenOrCreate(name string) (*File, error) {
	if fs.find(name) == nil {
		if err := fs.create(&node{path: name}); err != nil {
			return nil, pathError("open", name, err)
		}
	}
	return fs.Open(name)
}

// Temporary makes a file that has no name, is ready to be written, and needs no commit.
// It reaches the storage only once it is large, and if that is full it stays in memory.
func (fs *FS) Temporary() *File {
	f := &File{fs: fs, node: &node{opened: 1, next: 1}}
	f.BeginWriting()
	f.draft.temporary = true
	return f
}

// Hold makes the file stay, for this reader, as it is now, until [File.Release].
func (f *File) Hold() {
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	if !f.held {
		f.held, f.view = true, f.node.content
		f.node.holders++
	}
}

// Release ends a hold, and any writing.
func (f *File) Release() {
	f.EndWriting()
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	if f.held {
		f.held, f.view = false, content{}
		f.node.holders--
		f.fs.collect(f.node)
	}
}

// Close closes the file. What has not been committed is lost.
func (f *File) Close() error {
	if f.node == nil {
		return pathError("close", f.name, syscall.EBADF)
	}
	f.Release()
	f.fs.mu.Lock()
	n := f.node
	f.node = nil
	n.opened--
	f.fs.collect(n)
	gone := n.isGone()
	f.fs.mu.Unlock()
	if gone {
		f.fs.writing.Lock()
		defer f.fs.writing.Unlock()
		f.fs.deleteGarbage() // now, so that the next deal does not have to
	}
	return nil
}

// Size is the file's length.
func (f *File) Size() int64 {
	if !f.held {
		f.Hold()
		defer f.Release()
	}
	return f.view.size
}

// ReadAt is [io.ReaderAt].
func (f *File) ReadAt(into []byte, at int64) (n int, err error) {
	if !f.held {
		f.Hold()
		defer f.Release()
	}
	f.fs.Yield()
	for n < len(into) && at < f.view.size {
		block, err := f.block(int(at / BlockSize))
		if err != nil {
			return n, pathError("read", f.name, err)
		}
		block = block[at%BlockSize:]
		copied := copy(into[n:], block[:min(int64(len(block)), f.view.size-at)])
		n, at = n+copied, at+int64(copied)
	}
	if n < len(into) {
		return n, io.EOF
	}
	return n, nil
}

var zeros = make([]byte, BlockSize)

// block is a block of the view. It must not be changed.
func (f *File) block(index int) ([]byte, error) {
	if f.draft != nil && f.draft.changed[index] != nil {
		return f.draft.changed[index], nil
	}
	if f.view.blocks[index] == 0 {
		return zeros, nil
	}
	f.fs.mu.Lock()
	block := f.fs.cache.get(keyOf(f.node.number, f.view.blocks[index]))
	f.fs.mu.Unlock()
	if block != nil {
		return block, nil
	}
	return f.fetch(index)
}

// fetch reads a block from the storage. A request costs much more than a block,
// so the longer a reader keeps going forward, the more is read ahead for it.
func (f *File) fetch(index int) ([]byte, error) {
	const mostAhead, longestSkip = 32, 8
	if skipped := index - f.lastFetched - f.fetchedAhead; index > f.lastFetched && skipped <= longestSkip {
		f.fetchedAhead = min(2*f.fetchedAhead+1, mostAhead)
	} else {
		f.fetchedAhead = 0
	}
	f.lastFetched = index

	f.fs.mu.Lock()
	keys := []Key{keyOf(f.node.number, f.view.blocks[index])}
	for _, serial := range f.view.blocks[index+1 : min(index+1+f.fetchedAhead, len(f.view.blocks))] {
		if key := keyOf(f.node.number, serial); serial != 0 && !f.fs.cache.has(key) {
			keys = append(keys, key)
		}
	}
	f.fs.mu.Unlock()

	blocks, err := f.fs.storage.Read(keys)
	if err != nil {
		return nil, err
	}
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	for i, key := range keys {
		// A block that the storage has lost is damage like any other, and the rest can still be read.
		if len(blocks[i]) != BlockSize {
			blocks[i] = zeros
		}
		f.fs.cache.put(key, blocks[i])
	}
	return blocks[0], nil
}
