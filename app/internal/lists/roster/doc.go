// Package roster reads a list of players as people really save one: typed, numbered, pasted from a
// chat, or exported from a spreadsheet.
//
// # The steps
//
// It works in steps, so that the user can overrule each of them:
//
//	sheet, err := roster.Read(file)            // bytes to rows and cells
//	choice := sheet.FindNames(pairs)           // which columns and rows hold the names
//	list := sheet.Pick(choice)                 // the names, and all that was left out
//	list = sheet.TellApart(list, choice, known) // namesakes get their villages
//	entrants, err := list.Entrants()
//
// A [Sheet] is the file's cells, whether it was a text or a workbook. A [Choice] is a plain value
// that the user may change. A [Roster] is what one makes of the other.
//
// # Know, or ask
//
// A wrong guess puts a stranger in the draw or leaves a member out, so nothing is guessed silently:
//
//   - Where the file leaves open which columns hold the names, the choice has none, and
//     [Sheet.Answers] lists what to ask the user.
//   - Every word of the sheet ends up in an entry, a skipped row, an unused column, a [Doubt] or
//     the headings. Show the user all of those.
//   - [Read] refuses, with an [*Error], only what no choice could put right.
//   - The list of common first names only helps to find the columns. Nobody is left out for not
//     being in it.
//
// # Traps
//
// Rows are numbered from 1, as the user sees them in the file, and blank ones are missing from
// Sheet.Rows. Columns are counted from 0.
//
// The words that betray a heading, a title or a tick are those of all the app's languages at once,
// since a club's file need not be in the language of its screen. They are written as package fold
// leaves them, without case or accents.
package roster
