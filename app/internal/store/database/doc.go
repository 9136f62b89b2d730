// Package database is what the store's services share: the connections, and the documents.
//
// [DB.Write] does all of some work or none of it, on the one connection that writes. [DB.Read] uses
// others, so a long read never holds up a deal. Both name their operation in an error, and turn
// SQLite's codes into a [model.Fault].
//
// A [Document] is sealed: it starts with a checksum and its [Kind], as in `1c291ca3 person {…}`. So damage is noticed when it
// is read, and a repair knows a sound copy on any page of a damaged file.
//
// A [Snapshot] is a copy of the whole database, taken in the background after each match.
//
// Only sqlite.go knows the driver, and a browser has sqlite_browser.go in its place. Files are reached
// through package disk, since a browser has none of its own.
package database
