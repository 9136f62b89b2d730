// Package history is the screens of what has been played: past matches, players, statistics, the
// bin and backups. bin.go is a short example of a screen.
//
// The historyScreen lists the evenings and tournaments, a page at a time, or the matches that a
// filter chooses. It leads through an eveningScreen to a matchScreen, which replays one match, and
// to the statisticsScreen, the playersScreen and each player's memberScreen. A filter is shared by
// the list and the statistics. The honoursScreen is opened from the first screen.
//
// # Keeping up with the store
//
// These screens keep nothing but what they last loaded. Each loads in Enter, so it is up to date
// whenever the screen above it closes. After a change of its own, it loads again.
//
// A history may be very long, so a list loads one page and makes only the rows in view. The
// statistics are tried at once for a moment, and otherwise worked out in a job behind a progress
// bar.
//
// # Losing nothing
//
// Deleting only moves something to the bin, so it asks no question and offers to put it back. What
// cannot be taken back, such as emptying the bin or forgetting a player, goes through
// confirmLongStep.
//
// Correcting or resuming a match belongs to package play, and is reached through the routes.
package history
