// Package browserdisk keeps the data folder in a browser's IndexedDB. [Mount] takes a Web Lock, so
// that only one tab has the history, and then gives package disk a blockfs on that database.
//
// The object store "blocks" holds a block under each number, and "entries" holds each file's list
// of them under its path. Users' browsers hold this layout, so it must stay readable. A commit is
// one transaction of strict durability.
//
// # Traps
//
//   - Whatever uses a file waits for the browser, and so must not be called from within a js.Func:
//     IndexedDB cannot answer until that has returned.
//   - Go has one thread here, and the browser gets a turn only when every goroutine waits. Work on
//     a file therefore waits for the browser every 8 ms, and for as long as a commit is under way.
//   - When WebKit's network process dies, a worker's connection never recovers. [ConnectionLost]
//     reports that, and only reloading the page mends it. [OnCommit] and [HasCommit] then tell
//     whether the last commit took place.
package browserdisk
