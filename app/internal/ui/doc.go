// Package ui launches the app on a host, and joins its areas. The screens that belong to no area
// are here too: the settings, the repair, and the message after a panic.
//
// [Launch] opens the history, and shows the ticket, tournament or match that was on show when the
// app last stopped, or else what is wrong with the history.
//
// # The folders below
//
//	kit       the stack of screens, views, layout and touches; knows no game. Read it first
//	services  the App that every screen is handed
//	uitest    the rig on which screens are tested
//
//	play      the first screen, starting a match, and the table; correct is its corrections
//	history   past matches, players, statistics, the bin and backups
//	rules     the rules pages, and the aids to settling an argument
//	club      tournaments, and a ticket on a phone
//	seasons   a club's seasons
//
//	gameview  views that know the game, such as a board
//	seating   the seats, the names and the bench
//	company   an evening's score at one table, and who plays next
//	signup    the ways in which names and ranking files come in, for club and seasons
//	hall      the projector and the round clock, likewise
//
// The middle group are the areas, and the last group is what they share.
//
// # Routes
//
// No area imports another, so each can be read and changed alone. A screen reaches another area
// through [services.Routes], which routes.go implements. A new way between two areas needs a method
// there, and an exported function that pushes the screen.
//
// # Faults
//
// A fault must leave a trace and must not end the game. Each error that a screen meets is logged
// with its operation. A panic in a screen or a job is logged too, and leads to the first screen
// under a message. That screen is drawn only once the message has been read, so a panic there
// cannot loop.
package ui
