// Package store opens the history, which is one SQLite database in the data folder.
//
// A [Store] joins one service for each kind of thing. Each package imports only those before it:
//
//	database  connections, transactions, sealed documents, settings and snapshots
//	players   people, and the change from their IDs to their names and back
//	matches   journals, the lists of matches, the bin and statistics
//	club      tournaments, seasons and house rules
//	backup    writing an archive; restoring from one, or from what is left of a database
//
// This package has the work that needs them all: [Open] with its migrations, [Repair], erasing, and
// reading a database that was given as a file. Its tests cover the packages under it, through a whole Store.
//
// The table of documents is the truth. All other tables but the settings follow from it, for the sake
// of lists and searches, so a repair needs to find only the documents.
//
// A service's methods are what the screens call, and each is one transaction. The functions that take
// a [database.Tx] are for the other services, which use them inside their own.
package store
