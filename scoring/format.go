package scoring

import "slices"

// Format is the newest format of a match file. This package reads it and every
// earlier one, and writes a match in its [Match.LowestFormat].
const Format = 2

// archiveFormat is the newest format of an archive. What it adds to [Format]
// lies outside the matches, in the sections that [File.Extra] holds.
const archiveFormat = 4

// All that the readers of format 1 know. These lists never grow.
var (
	variantsOfFormat1 = []string{"couillon", "tongres", "force", "malmedy", "kwajongen", "kujong", "troeven", "troeven-solo"}
	boardsOfFormat1   = []Board{Ladder, Cow, Tree, Numbers}
)

// LowestFormat is the lowest format whose readers take the whole match and
// score it rightly. Every writer asks here, so whatever is added to a match
// needs a case below: a reader drops a match's unknown keys without a word.
func (m Match) LowestFormat() int {
	switch {
	case !slices.Contains(variantsOfFormat1, m.Variant.Key):
		return 2
	case m.Board != "" && !slices.Contains(boardsOfFormat1, m.Board):
		return 2
	case m.Rules.ShortAfterFirst, len(m.Substitutions) > 0, !m.Bench.IsZero():
		return 2
	case slices.ContainsFunc(m.Deals, Deal.needsFormat2):
		return 2
	}
	return 1
}

// needsFormat2 reports whether a deal sets any field that format 1 lacks.
func (d Deal) needsFormat2() bool {
	inFormat1 := Deal{
		Result: d.Result, Dealer: d.Dealer, Maker: d.Maker, Call: d.Call, MitBy: d.MitBy,
		Sweep: d.Sweep, Trump: d.Trump, At: d.At, Corrected: d.Corrected,
	}
	return d != inFormat1
}
