// Package organiser is a tournament in play, and the lists that its screens and papers show. The
// rules of the draw and the standings are in package tournament, whose type Evening is a whole
// tournament. This package joins those to the store and the words, and knows no screen.
//
// # The desk
//
// A [Desk] is an open tournament. [Desk.Change] applies a function to a copy, saves that, and only
// then shows it: if saving fails, the tournament stays as it was. A draw can take seconds, so for
// that take a [Desk.Copy], change it on another goroutine, and hand it to [Desk.SaveCopy]. A save
// is refused if another window has saved meanwhile, and the desk then shows what that one saved.
//
// A table that is scored on this device ([Desk.OpenMatch]) has ordinary matches in the history.
// [Desk.Reload] takes its result from them, so correcting a deal corrects the standings.
//
// # Tickets
//
// One device runs a tournament. [Ticket] makes the link with which a phone scores a table,
// [TicketTable] is that table on the phone, and [Desk.Receive] takes its result back. The IDs of
// its matches follow from the ticket, so scanning it again finds the same matches. A result carries
// a hash of its seating, and is refused if the table has been seated otherwise since.
//
// # Lists in words
//
// [Ranking], [SeasonRanking], [SeatsByName] and [Cards] are text that is ready to lay out. The
// screens, the projector and the papers all use them, so they cannot disagree.
//
// # Seasons
//
// [LoadSeason] looks up a season's tournaments and ranks them afresh each time, so that it follows
// corrections. Here an evening is one entry of a season: a tournament, or places read from a file.
// [LoadMember] and [LoadRecords] give the same by person.
//
// # Traps
//
//   - Rounds, tables and entrants are indexes from 0, which a change may shift.
//   - The players may change sides on the board. Pass a match through [AsSeated] before reading a
//     table's result from it.
//   - [JoinWithoutDraw] leaves the drafts empty. Whoever shows a seating asks [DrawIsDue] first.
package organiser
