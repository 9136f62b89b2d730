package reconcile

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// play is how a round is played, which can only be changed as a whole.
type play struct {
	variant string
	rules   scoring.Rules
	games   int
	pairs   bool
}

func playOf(e tournament.Evening) play { return play{e.Variant.Key, e.Rules, e.Games, e.Pairs} }

// setting is a part of an evening's set-up that is changed by itself.
type setting struct {
	subject string
	differs func(a, b *tournament.Evening) bool
	take    func(to, from *tournament.Evening)
}

func plainSetting[T comparable](subject string, field func(*tournament.Evening) *T) setting {
	return setting{
		subject,
		func(a, b *tournament.Evening) bool { return *field(a) != *field(b) },
		func(to, from *tournament.Evening) { *field(to) = *field(from) },
	}
}

const playSubject = "play"

var settings = []setting{
	{
		playSubject,
		func(a, b *tournament.Evening) bool { return playOf(*a) != playOf(*b) },
		func(to, from *tournament.Evening) {
			to.Variant, to.Rules, to.Games = from.Variant, from.Rules, from.Games
		},
	},
	plainSetting("name", func(e *tournament.Evening) *string { return &e.Name }),
	plainSetting("seed", func(e *tournament.Evening) *uint64 { return &e.Seed }),
	plainSetting("leftover", func(e *tournament.Evening) *tournament.Leftover { return &e.Leftover }),
	plainSetting("rank_by", func(e *tournament.Evening) *tournament.RankBy { return &e.RankBy }),
	plainSetting("date", func(e *tournament.Evening) *string { return &e.Date }),
	plainSetting("fee", func(e *tournament.Evening) *int { return &e.Fee }),
	plainSetting("prizes", func(e *tournament.Evening) *int { return &e.Prizes }),
}

// mergeSetUp takes their newer settings, but no other rules once play has begun here.
func (m *merger) mergeSetUp() {
	for _, s := range settings {
		isFixed := s.subject == playSubject && slices.ContainsFunc(m.mine.Rounds, tournament.Round.Begun)
		if !isFixed && s.differs(&m.mine.Evening, &m.theirs.Evening) && m.takes(s.subject) {
			s.take(&m.merged.Evening, &m.theirs.Evening)
		}
	}
}
