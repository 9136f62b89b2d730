// Package rankings reads a season's earlier evenings from the ranking files that a club already
// has.
//
// # The steps
//
// Package roster cuts the file into cells and finds the names. This package makes sense of the
// figures beside them:
//
//	sheet := rankings.NewSheet(source, rankings.FindNames(source))
//	answers := sheet.Answers(rankings.Choice{}) // if there are several, the user picks
//	reading := sheet.Read(answers[0].Choice, known, nil)
//
// A [Choice] says how the file is arranged, as a [Layout], what its [Figures] are, and which
// columns hold them. A [Reading] is the evenings that follow from it.
//
// # Know, or ask
//
// A column of figures may hold places, season points, or totals of which the lowest or the highest
// is best. A wrong guess turns a ranking upside down, and nothing shows it. So the headings settle
// it, or figures that can only be places or season points do, or else the user does. Each [Answer]
// names its winners, since a user knows who won even if the column means nothing to them.
//
// A [Remark] in Reading.Remarks tells what was decided for the user. One in Reading.Faults means
// that the evenings must not be used.
//
// # Traps
//
//   - A typed line such as "1. Anne 34" has its figures in the name's own cell. They count as the
//     columns [BeforeName] and [AfterName], so a column's index may be negative.
//   - Places that have gaps are kept as written, since a gap may be a guest's place.
//   - The app's own CSV of a season is read here too, by its headings. Changing those in package
//     export needs a change in headings.go.
package rankings
