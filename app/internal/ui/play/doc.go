// Package play is the screens of a match: choosing a game, setting it up, and the table. Those that
// correct earlier deals are in package correct.
//
// The first screen ([FirstScreen]) leads, by who came or by the list of games, to the startScreen,
// which asks who deals. That answer starts the match, and the tableScreen shows it. last_match.go
// says what the app opens on, and when an evening has ended.
//
// # The table
//
// The tableScreen keeps no score. It holds a [table.LiveMatch], which checks and saves each change
// before it shows. A deal flows one way: tap, scoring checks it, the store commits it, replay,
// marks, pixels.
//
// The screen never asks which variant is played. It asks the match which outcomes exist and what
// each would do, so a new variant or board changes nothing here.
//
//	table_plan.go      where each part goes
//	table_layout.go    draws the parts in those places
//	table_outcomes.go  the buttons that record a deal; table_keys.go draws them
//	table_heading.go   names, counts and the dealer
//	table_touch.go     a touch on the board, which only asks whether that side won
//	table_end.go       what takes the keys' place after the last deal
//	table_spoken.go    what is said aloud, or by a screen reader
//
// The same screen scores a table of a tournament. It then has a [services.TournamentTable], whose
// buttons replace the way back and the rematch.
//
// # Traps
//
//   - Hand the result of every change to the match to checkChange. Besides telling of a failure, it
//     reloads the evening's score and speaks the deal.
//   - The plan depends on the window, the settings and the rules, and never on the deals, so that
//     nothing shifts under a finger during a match.
//   - A button that appears where an outcome was must be wrapped in unlessDoubleTap, or a shaking
//     hand would start the rematch with the winning tap.
package play
