// Package backup writes the history as an archive, and adds to the history from elsewhere.
//
// Whatever comes in is first read into an [Incoming], which changes nothing. Its source is a file, the
// tables of an earlier release in an update, or the pages of a damaged database in a [Rescue]. One
// restore then serves all three, by one rule: what is missing is added, a copy that continues ours
// brings it forward, and two that have parted are both kept.
//
// Who is who is settled before that, best evidence first: an ID, the same seat of a match that both
// hold, then the name. All but the first are shown as a [Guess] that the user may overrule.
//
// Only the files whose names start with "released", and the listing of a file's people, know what earlier releases stored.
package backup
