package blockfs

import (
	"maps"
	"slices"
	"syscall"
	"time"
)

// maxChangedBlocks is how many changed blocks a file keeps in memory: 768 KB, which Chromium still writes in one go.
const maxChangedBlocks = 48

// draft is what has been written to a file since its last commit.
type draft struct {
	changed   map[int][]byte // by index; those that are not in the storage yet
	first     uint32         // the blocks from this serial number on are the draft's own
	touched   bool
	temporary bool
	inMemory  bool // a temporary file that the storage has refused
}

// BeginWriting holds the file and makes this its one writer. It fails if there
// is another, or if there has been a commit since the hold began.
func (f *File) BeginWriting() bool {
	f.Hold()
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	if f.node.writer == nil && f.view.end == f.node.content.end {
		f.node.writer = f
		f.newDraft()
	}
	return f.node.writer == f
}

// newDraft starts from the last commit. The caller holds fs.mu.
func (f *File) newDraft() {
	f.view = f.node.content
	f.view.blocks = slices.Clone(f.view.blocks)
	f.draft = &draft{changed: map[int][]byte{}, first: f.node.next}
}

// EndWriting drops what has not been committed. The file stays held.
func (f *File) EndWriting() {
	if f.draft == nil {
		return
	}
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	n := f.node
	if n.next > f.draft.first {
		f.fs.garbage = append(f.fs.garbage, Range{keyOf(n.number, f.draft.first), keyOf(n.number, n.next)})
	}
	f.view, f.draft, n.writer = n.content, nil, nil
}

// Write adds to the end of the file.
func (f *File) Write(data []byte) (int, error) { return f.WriteAt(data, f.view.size) }

// WriteAt is [io.WriterAt].
func (f *File) WriteAt(data []byte, at int64) (n int, err error) {
	if f.draft == nil {
		return 0, pathError("write", f.name, syscall.EBADF)
	}
	f.fs.Yield()
	if end := at + int64(len(data)); end > f.view.size && len(data) > 0 {
		f.resize(end)
	}
	for n < len(data) {
		block, err := f.changeBlock(int(at / BlockSize))
		if err != nil {
			return n, pathError("write", f.name, err)
		}
		copied := copy(block[at%BlockSize:], data[n:])
		n, at = n+copied, at+int64(copied)
	}
	return n, nil
}

// Truncate sets the file's length.
func (f *File) Truncate(size int64) error {
	if f.draft == nil {
		return pathError("truncate", f.name, syscall.EBADF)
	}
	if size < f.view.size && size%BlockSize != 0 { // or the rest of the block would come back when the file grows
		block, err := f.changeBlock(int(size / BlockSize))
		if err != nil {
			return pathError("truncate", f.name, err)
		}
		clear(block[size%BlockSize:])
	}
	f.resize(size)
	maps.DeleteFunc(f.draft.changed, func(index int, _ []byte) bool { return index >= len(f.view.blocks) })
	return nil
}

func (f *File) resize(size int64) {
	count := blocksFor(size)
	f.view.size, f.view.blocks = size, f.view.blocks[:min(count, len(f.view.blocks))]
	f.view.blocks = append(f.view.blocks, make([]uint32, count-len(f.view.blocks))...)
	f.draft.touched = true
}

// changeBlock is a block of the draft that may be written to.
func (f *File) changeBlock(index int) ([]byte, error) {
	d := f.draft
	if block := d.changed[index]; block != nil {
		return block, nil
	}
	if len(d.changed) >= maxChangedBlocks && !d.inMemory {
		err := f.spill()
		if err != nil && !d.temporary {
			return nil, err
		}
		d.inMemory = err != nil // so that a backup can be made when the storage is full
	}
	block, err := f.block(index)
	if err != nil {
		return nil, err
	}
	d.changed[index], d.touched = slices.Clone(block), true
	return d.changed[index], nil
}

// spill moves the changed blocks to the storage, where no entry refers to them until the commit.
func (f *File) spill() error {
	f.fs.writing.Lock()
	defer f.fs.writing.Unlock()
	return f.fs.write(Batch{Blocks: f.numberChanged(), Durable: !f.draft.temporary}, func() { clear(f.draft.changed) })
}

// numberChanged gives each changed block a key of the draft's own. The caller holds fs.writing.
func (f *File) numberChanged() map[Key][]byte {
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	n, blocks := f.node, map[Key][]byte{}
	if n.number == 0 {
		f.fs.lastNumber++
		n.number = f.fs.lastNumber
	}
	for _, index := range slices.Sorted(maps.Keys(f.draft.changed)) {
		if f.view.blocks[index] < f.draft.first {
			f.view.blocks[index] = n.next
			n.next++
		}
		blocks[keyOf(n.number, f.view.blocks[index])] = f.draft.changed[index]
	}
	return blocks
}

// Commit makes all that was written durable, and shows it to those who hold the
// file from now on. If it fails, the file stays as it was.
func (f *File) Commit() error {
	if f.draft == nil || !f.draft.touched || f.draft.temporary {
		return nil
	}
	f.fs.writing.Lock()
	defer f.fs.writing.Unlock()
	batch := Batch{Blocks: f.numberChanged(), Durable: true}

	f.fs.mu.Lock()
	n := f.node
	after := node{number: n.number, content: f.view, replaced: append(f.unusedBlocks(), n.replaced...)}
	n.next++ // so that every content has an end of its own, by which BeginWriting knows it
	after.content.end, after.content.modified = n.next, time.Now()
	if n.path != "" {
		batch.Entries = map[string][]byte{n.path: after.encode()}
	}
	f.fs.mu.Unlock()

	return pathError("commit", f.name, f.fs.write(batch, func() {
		n.content, n.replaced = after.content, after.replaced
		f.newDraft()
	}))
}

// unusedBlocks lists the blocks, of the last commit and of the draft, that the file no longer has. The caller holds fs.mu.
func (f *File) unusedBlocks() (unused []uint32) {
	for i, serial := range f.node.content.blocks {
		if serial != 0 && (i >= len(f.view.blocks) || f.view.blocks[i] != serial) {
			unused = append(unused, serial)
		}
	}
	first := f.draft.first
	used := make([]bool, f.node.next-first)
	for _, serial := range f.view.blocks {
		if serial >= first {
			used[serial-first] = true
		}
	}
	for i, isUsed := range used {
		if !isUsed {
			unused = append(unused, first+uint32(i))
		}
	}
	return unused
}
