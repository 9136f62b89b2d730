// Package seating is who sits where: the drawing of the seats ([Seats]), and the screen on which
// names are typed, picked from the regulars, swapped, or sent to the bench.
//
// That one screen has three ways in. [NamesScreen] is for a match that has not started.
// [SettleNamesThen] opens it only if someone would sit in two seats. [NamesAtTable] is for a match
// that has begun.
//
// [WhoCameScreen] is the short way for a table that has played before: it only ticks names.
//
// # What a new name means
//
// A name that is typed over another can mean three things, and a wrong guess gives someone else's
// wins to a player. So the screen asks where it matters:
//
//   - The same person, spelt properly, who is then renamed everywhere. This is asked only if the
//     two names look alike (corrections.go).
//   - A mistake: the other person has played this match from its start.
//   - A substitution, from the next deal on. After the last deal, the question is whether the
//     change is for this match or the next (begun.go).
//
// Package table works out the labels for each answer.
//
// # Traps
//
//   - Back saves as Done does, since nobody expects typed names to be lost.
//   - Those who wait or go home are held by name and not by seat, because seats change on this
//     screen.
package seating
