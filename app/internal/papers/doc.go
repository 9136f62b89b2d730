// Package papers writes what leaves the app for other programs and for paper: CSVs, PDFs, and
// pictures of standings. Each function takes an [io.Writer], and the caller decides where that
// goes. Backups are written by the store.
//
// # CSV
//
// [Deals], [Standings] and [SeasonCSV] fill a [Sheet], in a [Dialect] that suits Excel or a script.
// Pass all of the user's text through [Text], which keeps a spreadsheet from taking a name for a
// formula, a number or a date.
//
// Other programs count on the order of the columns, so a new one comes last. Package rankings reads
// a season's CSV back by its headings.
//
// # PDF
//
// [Papers] writes a tournament's seating, slips, cards and ranking, and [SeasonPDF] a season's.
// They are A4 in black on white, and their lengths are millimetres. Each page carries the time at
// which it was made, so that an outdated copy can be told from the new one.
//
// Text is measured and fitted by package chalk, as on the screen. A line that the font cannot print
// is drawn as a picture instead, so a name in any script reaches the paper.
//
// # Pictures
//
// [RankingPicture] and [SeasonPicture] chalk the standings on a slate that grows to hold every
// line, to be passed round on phones. Their lengths are pixels.
//
// The lists themselves come in words from package organiser. With COUILLON_SHOTS set to a folder,
// the tests save the papers there to be looked at.
package papers
