package correct

import (
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// strayTouchTime is how long the screen stays open untouched. A sleeve or a card may have
// opened it, and the table must be back before the next deal ends.
const strayTouchTime = time.Minute

// adjustmentScreen makes, inserts or changes one adjustment. Nothing is saved before its last button is tapped.
type adjustmentScreen struct {
	*Corrector
	index    int // in the match's deals
	existing bool
	entry    scoring.Deal
	closesAt time.Time // zero if it stays open
}

// OpenAdjustment opens the screen that adjusts the counts as they now stand.
func (s *Corrector) OpenAdjustment() { s.Push(s.newAdjustment(len(s.Live.Match.Deals))) }

// OpenAdjustmentFromCount is OpenAdjustment for a touch that may have been an accident.
func (s *Corrector) OpenAdjustmentFromCount() {
	screen := s.newAdjustment(len(s.Live.Match.Deals))
	screen.closesAt = s.Host.Now().Add(strayTouchTime)
	s.Push(screen)
}

func (s *Corrector) newAdjustment(at int) *adjustmentScreen {
	m := s.Live.Match
	if at < len(m.Deals) {
		m.Dealer = m.Deals[at].Dealer
	}
	return &adjustmentScreen{Corrector: s, index: at, entry: m.Adjustment(scoring.Counts{})}
}

// matchBefore is the match as it stood just before the adjustment.
func (s *adjustmentScreen) matchBefore() scoring.Match {
	m := s.Live.Match.SeatedAt(s.index)
	m.Deals = m.Deals[:s.index]
	return m
}

func (s *adjustmentScreen) isEmpty() bool { return s.entry.Add.Counts == scoring.Counts{} }

// isLatest reports a new adjustment of the board as it now stands, which is recorded like a deal and is no correction.
func (s *adjustmentScreen) isLatest() bool { return s.index == len(s.Live.Match.Deals) }

func (s *adjustmentScreen) isChanged() bool {
	if s.existing {
		return s.entry != s.Live.Match.Deals[s.index]
	}
	return !s.isEmpty()
}

// adjusted is the whole match with the adjustment. One that has been brought back to nothing is left out.
func (s *adjustmentScreen) adjusted() scoring.Match {
	switch m := s.Live.Match; {
	case s.existing && s.isEmpty():
		return table.Deleted(m, s.index)
	case s.existing:
		return table.Replaced(m, s.index, s.entry)
	case s.isLatest():
		return m.With(s.entry)
	default:
		return table.Inserted(m, s.index, s.entry)
	}
}

func (s *adjustmentScreen) save() {
	switch m := s.adjusted(); {
	case s.isLatest():
		s.returnToTable()
		s.CheckChange("mark an adjustment", s.Live.Adjust(s.entry.Add.Counts))
	case s.endWarning(m) != "":
		s.offer(m, s.labelFor("deal.save"))
	default:
		s.Apply(m)
	}
}

func (s *adjustmentScreen) offer(m scoring.Match, label func() string) {
	s.offerCorrections(s.labelFor("correct.rescored"), correction{"apply", label, m})
}

// askBeforeLeaving is Back with a change on show, which could be taken for one that has been recorded.
func (s *adjustmentScreen) askBeforeLeaving() {
	s.Pop()
	if s.isLatest() {
		s.offerThen(func(scoring.Match) { s.save() }, s.labelFor("correct.rescored"), correction{"apply", s.labelFor("adjust.mark"), s.adjusted()})
		return
	}
	s.offer(s.adjusted(), s.labelFor("deal.save"))
}

func (s *adjustmentScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("adjust.title"), MaxWidth: 1400, NoScroll: true, Body: kit.Custom{Layout: s.layOut}, Foot: s.foot(f)}
	if s.existing {
		page.Title = s.Say.T("adjust.entry")
		page.Actions = []kit.Button{{ID: "delete", Label: s.Say.T("deal.delete"), Ink: chalk.Red, Tap: func() {
			s.offer(table.Deleted(s.Live.Match, s.index), s.labelFor("deal.delete"))
		}}}
	}
	if s.isChanged() {
		f.OnBack(s.askBeforeLeaving)
	}
	if !s.closesAt.IsZero() {
		f.CallIn(min(max(s.closesAt.Sub(f.Now), 0), strayTouchTime), s.Pop)
	}
	f.Announce(func() host.Status {
		m := s.matchBefore().With(s.entry)
		return host.Status{Text: s.Say.Standing(m, m.Score())}
	})
	return page
}

// foot is the way out, and beside it the button that saves or, until there is something to save, what the screen is for.
func (s *adjustmentScreen) foot(f *kit.Frame) kit.View {
	var next kit.View = kit.Text{Text: s.Say.T("adjust.hint"), Size: kit.Small + 2, Ink: chalk.Grey}
	switch {
	case s.matchBefore().Score().Over():
		next = kit.Text{Text: words.Capital(s.Say.T("effect.uncounted")), Ink: chalk.Grey}
	case s.isChanged():
		save := kit.Button{ID: "save", Label: s.Say.T("adjust.mark"), Size: kit.Heading, Ink: chalk.Green, Primary: true, Key: host.KeyEnter, Tap: s.save}
		save.Note = s.Say.Amounts(s.matchBefore(), s.entry.Add.Counts)
		if m := s.adjusted(); !s.isLatest() || f.Short && m.Variant.Sides > 2 {
			save.Label, save.Note = s.Say.T("deal.save"), s.Say.Standing(m, m.Score())
		}
		next = save
	}
	leave := kit.Button{ID: "cancel", Label: s.Say.T("correct.leave"), Tap: s.Pop}
	height := f.ByDevice(92, 84)
	if f.Short {
		height = 54
	}
	return kit.Sized(height, kit.Row{kit.Fixed{Width: min(f.W*0.28, 300), View: leave}, next})
}

// reach is the lowest and highest count that one adjustment can give a side.
func (s *adjustmentScreen) reach(from int) (lowest, highest int) {
	if s.Live.Match.Rules.Deals > 0 {
		return from - scoring.MaxAdjustment, from + scoring.MaxAdjustment
	}
	return max(from-scoring.MaxAdjustment, 1), from + scoring.MaxAdjustment
}

func (s *adjustmentScreen) setCount(side scoring.Side, count int) {
	s.entry.Add.Counts[side.Index()] = count - s.matchBefore().Score().Now.Left[side.Index()]
	s.closesAt = time.Time{}
}

// chooseCount offers every likely count at once, for a slate that is taken over far from its start.
func (s *adjustmentScreen) chooseCount(side scoring.Side, now int) {
	const beyond = 5
	s.closesAt = time.Time{}
	m, before := s.Live.Match, s.matchBefore().Score().Now
	lowest, highest := s.reach(before.Left[side.Index()])
	lowest, highest = max(lowest, min(now, 1)-beyond), min(highest, max(now, before.Lines)+beyond)
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var counts []kit.View
		for count := lowest; count <= highest; count++ {
			counts = append(counts, kit.Button{
				ID: kit.IndexedID("count", count), Label: board.Figure(count), Size: kit.Title, Ink: picture.SideInk(side), MinHeight: f.ByDevice(88, 60),
				Selected: count == now, Tap: func() { s.setCount(side, count); s.Pop() },
			})
		}
		return kit.Page{Title: s.Say.About("adjust.which-count", m, side), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(130, 72), Views: counts, KeepWidth: true}}
	}))
}
