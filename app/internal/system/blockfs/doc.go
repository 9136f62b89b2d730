// Package blockfs is a file system on a store of keys and values. It exists so that SQLite can run
// on a browser's IndexedDB, which package browserdisk provides as a [Storage]. IndexedDB is used
// because WebKitGTK, on which the app is tested, has no origin-private file system.
//
// [Mount] gives an [FS], which has folders and opens a [File]. A reader calls [File.Hold] to keep
// seeing the file as it is. A writer calls [File.BeginWriting], writes, and calls [File.Commit].
//
// # Commits
//
// A file is a list of blocks of [BlockSize], and that list is stored as the file's entry. A block
// that has been committed is never changed: a commit writes new blocks and then swaps the list, in
// one durable [Batch]. So a commit of any size is atomic.
//
// That replaces SQLite's write-ahead log, which needs shared memory. A reader keeps the list that
// it started with, so a snapshot or an export never holds up a deal.
//
// A large write goes out early, in blocks that no list names until the commit. What a kill leaves
// of those, and the blocks that a commit replaces, are deleted with the next write. Mounting reads
// only the entries and writes nothing, so a launch is quick and works on a full storage.
//
// # Memory
//
// Memory is bounded by a cache of 8 MB, and 768 KB for each file that is being written. The
// exception is a temporary file that finds the storage full: it stays in memory, so that a backup
// can still be made.
//
// # Traps
//
//   - Users' browsers hold the layout of the keys and the entries, so it must stay readable.
//     Another layout needs another first byte in the entry.
//   - A write that fails for any reason but a full storage may have taken place. The next batch
//     therefore writes those entries again.
//   - FS.writing is taken before FS.mu, and FS.mu is never held while waiting for the storage, or a
//     slow commit would stop every reader.
//
// Package blocktest is a storage in memory, for tests.
package blockfs
