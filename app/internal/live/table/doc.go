// Package table is a match in play. A [LiveMatch] checks each change, saves it, and only then shows
// it: if saving fails, the match stays as it was. If another window has written first, the change
// is refused and the match is loaded again.
//
// [LiveMatch.Record] takes the outcome of a deal. The calls and trump that come before it are kept
// in the Hand, which is saved too, so nothing is lost if the app is killed.
//
// The functions that take a match and return another, such as [Inserted] and [Substituted], save
// nothing. A screen shows their result first, and then hands it to [LiveMatch.Correct] or
// [LiveMatch.Label].
//
// An adjustment lies among the deals, so an index in Match.Deals is no deal's number: use
// [scoring.CountDeals].
package table
