// Package signup is the screens by which names come in: a typed name, the regulars, a list of
// players, and a ranking file.
//
// A [Door] lets people into one tournament, by [Door.Type], [Door.PickRegulars], [Door.Paste] or
// [Door.ReadFile]. It changes nothing itself, but hands the entrants to its [Admit]. [ReadRankings]
// does the same for a season's earlier evenings.
//
// # Previews
//
// Packages roster and rankings read a file, and list what they left out or doubt. A preview shows
// all of that before anything is used, and lets the user overrule it. Both previews share a
// previewedFile, which has the tabs for the cells, the sheets and the accents.
//
// A preview keeps what the user has said apart from what follows from it, and works the rest out
// again after each tap. Answers are held by [roster.Spot], so they survive a change of encoding.
//
// # Who is meant
//
// This is where a written name becomes a person. One that may be a regular's other spelling, or any
// of several namesakes, is proposed or asked about (who.go), and never taken silently: a mistake
// would split one player's season in two, or join two players' seasons.
package signup
