package blockfs

import (
	"errors"
	iofs "io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// FS is the file system. Its paths are absolute and clean. It is safe for concurrent use.
type FS struct {
	storage Storage
	writing sync.Mutex // held from making a batch until it is written; taken before mu
	// lastNumber is the highest number of any file. It is guarded by writing.
	lastNumber uint32

	mu          sync.Mutex // never held while waiting for the storage
	nodes       map[string]*node
	cache       cache
	garbage     []Range         // blocks that the next batch deletes
	unconfirmed map[string]bool // entries that a failed batch may have changed, and that the next one puts back
}

// Mount reads the entries of a storage, and none of its blocks. It writes nothing.
func Mount(storage Storage) (*FS, error) {
	entries, err := storage.Entries()
	if err != nil {
		return nil, pathError("mount", "/", err)
	}
	fs := &FS{storage: storage, nodes: map[string]*node{"/": {isFolder: true}}, unconfirmed: map[string]bool{}}
	var files []*node
	for name, entry := range entries {
		n, err := decodeNode(name, entry)
		if err != nil {
			return nil, pathError("mount", name, err)
		}
		fs.nodes[name] = n
		if !n.isFolder {
			files = append(files, n)
		}
	}
	// What lies between the files was left by temporary files, and by commits that were cut off.
	slices.SortFunc(files, func(a, b *node) int { return int(a.number) - int(b.number) })
	var from Key
	for _, n := range files {
		fs.garbage = append(fs.garbage, Range{from, keyOf(n.number, 0)})
		fs.collect(n)
		from, fs.lastNumber = keyOf(n.number, n.content.end), n.number
	}
	fs.garbage = append(fs.garbage, Range{from, endOfKeys})
	return fs, nil
}

// collect adds to the garbage those blocks of a node that nobody can reach any more. The caller holds fs.mu.
func (fs *FS) collect(n *node) {
	switch {
	case n.isGone():
		fs.garbage = append(fs.garbage, Range{keyOf(n.number, 0), keyOf(n.number+1, 0)})
	case n.holders == 0:
		slices.Sort(n.replaced)
		for i, serial := range n.replaced {
			if i > 0 && serial == n.replaced[i-1]+1 {
				fs.garbage[len(fs.garbage)-1].To++
			} else {
				fs.garbage = append(fs.garbage, Range{keyOf(n.number, serial), keyOf(n.number, serial+1)})
			}
		}
		n.replaced = nil
	}
}

func pathError(operation, name string, err error) error {
	if err == nil {
		return nil
	}
	return &iofs.PathError{Op: operation, Path: name, Err: err}
}

func (fs *FS) find(name string) *node {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return fs.nodes[name]
}

func (n *node) info() info { return info{n, path.Base(n.path), n.content.size, n.content.modified} }

// Stat describes a file or a folder.
func (fs *FS) Stat(name string) (iofs.FileInfo, error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	n := fs.nodes[name]
	if n == nil {
		return nil, pathError("stat", name, syscall.ENOENT)
	}
	return n.info(), nil
}

// ReadDir lists a folder in order of name.
func (fs *FS) ReadDir(name string) ([]iofs.DirEntry, error) {
	if err := fs.checkFolder(name); err != nil {
		return nil, pathError("open", name, err)
	}
	fs.mu.Lock()
	defer fs.mu.Unlock()
	var all []iofs.DirEntry
	for other, n := range fs.nodes {
		if other != name && path.Dir(other) == name {
			all = append(all, iofs.FileInfoToDirEntry(n.info()))
		}
	}
	slices.SortFunc(all, func(a, b iofs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return all, nil
}

func (fs *FS) checkFolder(name string) error {
	switch n := fs.find(name); {
	case n == nil:
		return syscall.ENOENT
	case !n.isFolder:
		return syscall.ENOTDIR
	}
	return nil
}

// MkdirAll makes a folder, and any above it that are missing.
func (fs *FS) MkdirAll(name string) error {
	if err := fs.checkFolder(name); !errors.Is(err, syscall.ENOENT) || !path.IsAbs(name) {
		return pathError("mkdir", name, err)
	}
	if err := fs.MkdirAll(path.Dir(name)); err != nil {
		return err
	}
	return pathError("mkdir", name, fs.create(&node{isFolder: true, path: name}))
}

// create adds an empty file or folder, unless its path is taken.
func (fs *FS) create(n *node) error {
	fs.writing.Lock()
	defer fs.writing.Unlock()
	if err := fs.checkFolder(path.Dir(n.path)); err != nil || fs.find(n.path) != nil {
		return err
	}
	n.content, n.next = content{end: 1, modified: time.Now()}, 1
	if !n.isFolder {
		fs.lastNumber++
		n.number = fs.lastNumber
	}
	return fs.write(Batch{Entries: map[string][]byte{n.path: n.encode()}, Durable: true}, func() { fs.nodes[n.path] = n })
}

// Remove removes a file or an empty folder. Whoever has the file open can go on using it.
func (fs *FS) Remove(name string) error {
	fs.writing.Lock()
	defer fs.writing.Unlock()
	if fs.find(name) == nil {
		return pathError("remove", name, syscall.ENOENT)
	}
	if inside, _ := fs.ReadDir(name); len(inside) > 0 || name == "/" { // a file has nothing inside
		return pathError("remove", name, syscall.ENOTEMPTY)
	}
	err := fs.write(Batch{Entries: map[string][]byte{name: nil}, Durable: true}, func() { fs.unlink(name) })
	if err == nil {
		fs.deleteGarbage() // now, so that the next deal does not have to
	}
	return pathError("remove", name, err)
}

func (fs *FS) unlink(name string) {
	if n := fs.nodes[name]; n != nil {
		delete(fs.nodes, name)
		n.path = ""
		fs.collect(n)
	}
}

// Rename moves a file, in place of any that has its new name.
func (fs *FS) Rename(from, to string) error {
	fs.writing.Lock()
	defer fs.writing.Unlock()
	n, target := fs.find(from), fs.find(to)
	err := fs.checkFolder(path.Dir(to))
	switch {
	case n == nil:
		err = syscall.ENOENT
	case n.isFolder || target != nil && target.isFolder:
		err = syscall.EISDIR
	case err == nil && n != target:
		fs.mu.Lock()
		entry := n.encode()
		fs.mu.Unlock()
		err = fs.write(Batch{Entries: map[string][]byte{from: nil, to: entry}, Durable: true}, func() {
			fs.unlink(to)
			delete(fs.nodes, from)
			n.path, fs.nodes[to] = to, n
		})
	}
	return pathError("rename", from, err)
}
