// Package blocktest is a storage in memory, for tests, whose writes can be made to fail.
package blocktest

import (
	"maps"
	"slices"
	"sync"
	"syscall"

	"couillon/app/internal/system/blockfs"
)

// Storage is a [blockfs.Storage]. Its zero value is empty, and has no end of room.
type Storage struct {
	mu         sync.Mutex
	entries    map[string][]byte
	blocks     map[blockfs.Key][]byte
	quota      int // in blocks
	limited    bool
	blocksRead int
	intercept  Interceptor
}

// Interceptor stands in for a write. The batch is stored only if it calls store.
type Interceptor func(batch blockfs.Batch, store func() error) error

// Intercept hands all writes from now on to an interceptor, or with nil, to none.
func (s *Storage) Intercept(intercept Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = intercept
}

// LeaveRoom sets the quota to what is stored now and some blocks more.
func (s *Storage) LeaveRoom(blocks int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quota, s.limited = len(s.blocks)+blocks, true
}

// Copy is what the next launch would find if the program were killed now.
func (s *Storage) Copy() *Storage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return &Storage{entries: maps.Clone(s.entries), blocks: maps.Clone(s.blocks)}
}

// Keys lists the blocks that are stored, in order.
func (s *Storage) Keys() []blockfs.Key {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.blocks))
}

// BlocksRead counts the blocks that have been asked for.
func (s *Storage) BlocksRead() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.blocksRead
}

func (s *Storage) Yield() {}

func (s *Storage) Entries() (map[string][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.entries), nil
}

func (s *Storage) Read(keys []blockfs.Key) (blocks [][]byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blocksRead += len(keys)
	for _, key := range keys {
		blocks = append(blocks, slices.Clone(s.blocks[key]))
	}
	return blocks, nil
}

func (s *Storage) Write(batch blockfs.Batch) error {
	s.mu.Lock()
	intercept := s.intercept
	s.mu.Unlock()
	if intercept != nil {
		return intercept(batch, func() error { return s.store(batch) })
	}
	return s.store(batch)
}

func (s *Storage) store(batch blockfs.Batch) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	// As in Chromium, what a batch deletes makes no room for what it adds.
	if s.limited && len(batch.Blocks) > 0 && len(s.blocks)+len(batch.Blocks) > s.quota {
		return syscall.ENOSPC
	}
	if s.blocks == nil {
		s.blocks, s.entries = map[blockfs.Key][]byte{}, map[string][]byte{}
	}
	for _, keys := range batch.Delete {
		s.deleteRange(keys)
	}
	for key, block := range batch.Blocks {
		s.blocks[key] = slices.Clone(block)
	}
	for path, entry := range batch.Entries {
		if entry == nil {
			delete(s.entries, path)
		} else {
			s.entries[path] = slices.Clone(entry)
		}
	}
	return nil
}

func (s *Storage) deleteRange(keys blockfs.Range) {
	if keys.To-keys.From > blockfs.Key(len(s.blocks)) {
		maps.DeleteFunc(s.blocks, func(key blockfs.Key, _ []byte) bool { return keys.From <= key && key < keys.To })
		return
	}
	for key := keys.From; key < keys.To; key++ {
		delete(s.blocks, key)
	}
}
