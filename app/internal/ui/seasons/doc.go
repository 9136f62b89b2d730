// Package seasons is the screens of a club's seasons: their list, and each one's standings, rules,
// evenings and guests.
//
// A season stores only its rules and its list of evenings. An evening is either a tournament on
// this device, by its ID, or the places that were read from a ranking file. [organiser.LoadSeason]
// works the standings out afresh each time, so they follow a corrected result.
//
// The seasonScreen shows the standings, with warnings about what may make them wrong: an evening
// that does not count, one that was added twice, or one person under two spellings. rankingLayout
// lays them out for both that screen and the projector.
//
// # Traps
//
//   - Edit a season with change, which loads it again first: another window or a merge of two names
//     may have changed it.
//   - The screens list evenings by date, which is not their stored order. Use SeasonEvening.Index
//     to find the stored one.
//   - An evening from a file is stored nowhere else, so taking one out must offer to put it back.
package seasons
