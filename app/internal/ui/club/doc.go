// Package club is the screens of a tournament: its set-up, entrants, rounds, results and standings,
// and a table's ticket on a player's phone. The logic is in packages organiser and tournament.
//
// The tournamentScreen holds the open [organiser.Desk], and is the parent of the tournament's other
// screens, which hold it in a named field. A roundScreen shows a round's tables. A result reaches
// it in three ways: typed from a slip (result.go), scored on this device (table_match.go), or read
// from a phone's code (receive.go).
//
// # Changing a tournament
//
// Every change goes through one of two methods of the tournamentScreen, which save it and tell of a
// refusal:
//
//   - change is for one that draws no seating, and runs at once.
//   - changeAndDraw is for one that may draw, which can take seconds. It runs in the background on
//     a copy, so its function must use nothing of a screen.
//
// Adding a name only empties the drafts, so that typing never waits. The next screen that shows a
// seating draws them, with drawIfDue.
//
// # Tickets
//
// One device runs a tournament. A table gets a ticket, and returns a result; both are links in a QR
// code, so no network is needed. The ticketScreen keeps its matches in a store of their own, so
// that no query of the phone's history has to leave them out.
//
// # Traps
//
//   - Another window or a restore may change the tournament while a screen is open, and rounds,
//     tables and entrants are known only by their index. So push a question with pushQuestion, and
//     wrap the view of one round or entrant in ifStillThere.
//   - Rounds and tables are counted from 0 in the code and from 1 on the screen.
//   - The type [tournament.Evening] is a whole tournament, and the translation keys for these
//     screens start with "evening.". Neither has to do with package evening.
package club
