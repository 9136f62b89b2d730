// Package matches keeps each match as its journal, and lists and adds up the matches.
//
// A deal is one call of [MatchService.Append], which refuses it if another window wrote first. The
// same transaction saves the match's board and summary, so a list or a statistic replays nothing.
//
// A match without a deal is an empty board: it is kept and exported, but no list has it.
//
// A [Shelf] says whether a match counts, is a second version, or is in the bin.
package matches
