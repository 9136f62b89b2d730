// Package words says everything that the app says, in the user's language. The texts are in
// assets/translations, and [In] gives one language's [Words].
//
// [Words.T] looks up a key and fills its fields, and [Words.N] chooses a plural form. The other
// methods put the game's values into words, such as [Words.Deal] and [Words.Standing], so that the
// screens, the papers and the commands say them alike. [Words.Error] explains any error; a package
// below this one gives its errors a key, by [Keyed].
//
// # Traps
//
//   - Write each key out in full in the code, where a test looks for missing and unused ones. A
//     missing key or field comes back with [Unsaid] in front, which the audits of the screens
//     catch.
//   - Never build a sentence from parts, since word order and case differ between the languages.
//     "Us" and "Them" change with their place in a sentence, so use [Words.About] for one that
//     names a side.
//   - Names may be long. [Short] shortens one as people do, and keeps it apart from the others at
//     its table.
//   - The keys that start with "evening." are about tournaments.
package words
