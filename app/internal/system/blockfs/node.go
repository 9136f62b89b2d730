package blockfs

import (
	"encoding/binary"
	"errors"
	iofs "io/fs"
	"time"
)

// node is a file or a folder. Its fields are guarded by FS.mu.
type node struct {
	isFolder bool
	number   uint32 // in the keys of its blocks; 0 for a folder, and for a temporary file that is all in memory
	path     string // empty for a file that is temporary or has been removed
	content  content
	next     uint32   // the serial number of the next block to be stored
	replaced []uint32 // blocks of earlier contents, which are kept while anyone may be reading those

	opened, holders int
	writer          *File
}

// isGone reports whether a file has blocks in the storage, but no name and no user.
func (n *node) isGone() bool { return n.number != 0 && n.path == "" && n.opened == 0 }

// content is a file as one commit left it.
type content struct {
	size     int64
	blocks   []uint32 // serial numbers; 0 is a block of zeros
	end      uint32   // no block of this or any earlier content has this serial number or a higher one
	modified time.Time
}

func blocksFor(size int64) int { return int((size + BlockSize - 1) / BlockSize) }

// The first byte of an entry. What users have stored must stay readable, so another layout needs another byte.
const folderEntry, fileEntry = 'D', 'F'

// encode makes a node's entry, and nil for no node. Most serial numbers are one
// more than the last, so that their differences take a byte each.
func (n *node) encode() []byte {
	if n == nil {
		return nil
	}
	entry := []byte{fileEntry}
	if n.isFolder {
		entry[0] = folderEntry
	}
	c := n.content
	for _, number := range []int64{c.modified.UnixMilli(), int64(n.number), int64(c.end), c.size} {
		entry = binary.AppendVarint(entry, number)
	}
	var last int64
	for _, serials := range [][]uint32{c.blocks, n.replaced} {
		for _, serial := range serials {
			entry = binary.AppendVarint(entry, int64(serial)-last)
			last = int64(serial)
		}
	}
	return entry
}

var errBadEntry = errors.New("the entry of a file cannot be read")

func decodeNode(path string, entry []byte) (*node, error) {
	if len(entry) == 0 || entry[0] != folderEntry && entry[0] != fileEntry {
		return nil, errBadEntry
	}
	var numbers []int64
	for rest := entry[1:]; len(rest) > 0; {
		number, length := binary.Varint(rest)
		if length <= 0 {
			return nil, errBadEntry
		}
		numbers, rest = append(numbers, number), rest[length:]
	}
	const fixed = 4
	if len(numbers) < fixed || numbers[3] < 0 || numbers[3] > int64(len(numbers)-fixed)*BlockSize {
		return nil, errBadEntry
	}
	serials := make([]uint32, len(numbers)-fixed)
	var last int64
	for i, difference := range numbers[fixed:] {
		last += difference
		serials[i] = uint32(last)
	}
	c := content{modified: time.UnixMilli(numbers[0]), end: uint32(numbers[2]), size: numbers[3]}
	c.blocks = serials[:blocksFor(c.size)]
	return &node{
		isFolder: entry[0] == folderEntry, number: uint32(numbers[1]), path: path,
		content: c, next: c.end, replaced: serials[len(c.blocks):],
	}, nil
}

// info describes a node at one moment.
type info struct {
	node     *node
	name     string
	size     int64
	modified time.Time
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return i.size }
func (i info) ModTime() time.Time { return i.modified }
func (i info) IsDir() bool        { return i.node.isFolder }
func (i info) Sys() any           { return nil }

func (i info) Mode() iofs.FileMode {
	if i.IsDir() {
		return iofs.ModeDir | 0o700
	}
	return 0o600
}

// SameFile reports whether two answers of [FS.Stat] are about one file, under whatever name.
func SameFile(a, b iofs.FileInfo) bool {
	one, isOurs := a.(info)
	other, _ := b.(info)
	return isOurs && one.node == other.node
}
