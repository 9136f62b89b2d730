package company

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// TableScreen is what these screens need of the table whose match has ended.
type TableScreen interface {
	// Tonight is up to date after every change to the match.
	Tonight() Tonight
	// StartNext starts a rematch with the players and the bench of another match.
	StartNext(seatedAs scoring.Match)
	OpenNames()
}

// ProposalButton takes the place of the rematch where somebody gets up. One tap accepts what it proposes.
func ProposalButton(a *services.App, at TableScreen) kit.Button {
	t := at.Tonight()
	button := kit.Button{ID: "next match", Primary: true, Key: host.KeyEnter, Tap: func() { at.StartNext(t.Next) }}
	who, change := against(a.Say, t.Next), changes(a.Say, t.Match, t.Next)
	if !evening.AllNamed(t.Next) {
		who, change = a.Say.T("next.short-of-players"), ""
		button.Tap = at.OpenNames
	}
	button.Body = kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		lines := kit.Lines{
			kit.Text{Text: a.Say.T("next.match"), Size: kit.Heading, OneLine: true},
			kit.Text{Text: who, Ink: chalk.Green},
			kit.Text{Text: change, Size: kit.Small, Ink: chalk.Grey},
		}
		if shrunk := f.TextSize(kit.Small) * r.H / lines.Height(f, r.W); shrunk < kit.MinTextSize {
			lines = lines[:2] // who gets up follows from who plays
		}
		lines.Draw(f, r)
	}}
	return button
}

// against is a match's sides by their players: "Odile & Marcel against Jeanne & Léon".
func against(say *words.Words, m scoring.Match) string {
	if m.Variant.Sides > 2 {
		return say.And(shortened(m, evening.Seated(m)))
	}
	var sides [2][]string
	for seat := range m.Seats {
		sides[seat%2] = append(sides[seat%2], say.ShortSeat(m, seat))
	}
	return say.T("next.against", "One", words.List(sides[0]), "Other", words.List(sides[1]))
}

// changes says who takes the bench from one match to the next. Who sits down can be
// read from the sides, so it is added only where that is one person, and leaves room.
func changes(say *words.Words, from, to scoring.Match) string {
	among := func(names, group []string) []string {
		return shortened(from, slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(group, name) }))
	}
	down, up := among(evening.Seated(to), evening.Waiting(from)), among(evening.Waiting(to), evening.Seated(from))
	var parts []string
	if len(down) == 1 {
		parts = append(parts, say.T("next.sits-down", "Name", down[0]))
	}
	if len(up) > 0 {
		parts = append(parts, say.N("next.gets-up", len(up), "Names", say.And(up)))
	}
	return words.Join(parts...)
}

func shortened(m scoring.Match, names []string) []string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = words.ShortAt(m, name)
	}
	return short
}

// ChangeButton leads to the other ways to seat the next match.
func ChangeButton(a *services.App, at TableScreen) kit.Button {
	t, label := at.Tonight(), a.Say.T("next.change-partners")
	if t.SomeoneGetsUp() || t.Match.Seats == t.Match.Variant.Sides {
		label = a.Say.T("next.change-players")
	}
	return kit.Button{ID: "change partners", Label: label, Key: "P", Tap: func() { a.Push(&nextScreen{App: a, table: at}) }}
}

// mostPairings is how many other pairings are drawn. Six players have nine, and eight have 34.
const mostPairings = 2

// nextScreen offers the ways to seat the next match, each drawn as a table. A tap on one starts that match.
type nextScreen struct {
	*services.App
	table TableScreen
}

func (s *nextScreen) View(f *kit.Frame) kit.View {
	t := s.table.Tonight()
	names := kit.Button{ID: "names", Label: s.Say.T("names.title"), Tap: s.table.OpenNames}
	page := kit.Page{Title: s.Say.T("next.title"), MaxWidth: 1400}
	offers, lacking := s.offers(t), s.Say.T("next.short-of-players")
	if !evening.AllNamed(t.Match) {
		offers, lacking = nil, s.Say.T("next.name-them")
	}
	if offers == nil {
		names.Primary, names.MinHeight = true, kit.OutcomeHeight
		page.Centred, page.MaxWidth, page.Body, page.Foot = true, 0, kit.Text{Text: lacking, Size: kit.Heading}, names
		return page
	}
	page.NoScroll, page.Body = true, kit.Spread{Views: offers, AspectRatio: 1.2}
	page.Foot = kit.Row{names, kit.If(t.HasScore(f.Now), ScoreButton(s.App, t))}
	return page
}

// ScoreButton leads to tonight's score, full screen.
func ScoreButton(a *services.App, t Tonight) kit.Button {
	return kit.Button{ID: "tonight", Label: a.Say.T("tonight.title"), Tap: func() { OpenEvening(a, t.Evening, false) }}
}

func (s *nextScreen) offers(t Tonight) (offers []kit.View) {
	offer := func(id, label string, m scoring.Match) {
		offers = append(offers, kit.Button{
			ID: id, Body: offerBody(label, tableDrawing(s.Say, m), BenchNote(s.Say, m)), Tap: func() { s.table.StartNext(m) },
			Primary: id == "proposal", Name: func() string { return against(s.Say, m) },
		})
	}
	complete := evening.AllNamed(t.Next)
	if t.SomeoneGetsUp() && complete {
		offer("proposal", s.Say.T("next.proposal"), t.Next)
	}
	if len(t.Match.Bench.Leaving) == 0 {
		offer("same again", s.Say.T("next.same-again"), t.Match)
	}
	others := t.OtherPairings(t.Next)
	if !complete || len(others) == 0 {
		return offers
	}
	for i, m := range others[:min(len(others), mostPairings)] {
		offer(kit.IndexedID("pairing", i), s.Say.T("next.other-partners"), m)
	}
	drawn := evening.RandomPairing(t.Next)
	return append(offers, kit.Button{
		ID: "draw", Body: offerBody(s.Say.T("next.draw"), die(), BenchNote(s.Say, t.Next)), Tap: func() { s.table.StartNext(drawn) },
	})
}

// BenchNote says who sits a match out. It is empty if nobody does.
func BenchNote(say *words.Words, m scoring.Match) string {
	waiting := evening.Waiting(m)
	if len(waiting) == 0 {
		return ""
	}
	if len(waiting) > 2 {
		return say.N("bench.count", len(waiting))
	}
	return say.N("bench.sits-out", len(waiting), "Names", say.And(shortened(m, waiting)))
}

func offerBody(label string, drawing kit.View, note string) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		line := min(r.H*0.2, f.ByDevice(48, 24))
		kit.Text{Text: label, Size: kit.Heading}.Draw(f, r.CutTop(line, 0))
		if note != "" {
			text := kit.Text{Text: note, Size: kit.Small, Ink: chalk.Grey}
			text.Draw(f, r.CutBottom(max(f.ByDevice(56, 34), min(text.Height(f, r.W), r.H*0.4)), 0))
		}
		drawing.Draw(f, r)
	}}
}
