package seasons

import (
	"cmp"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

// repeated is an evening from a file, and the one that it seems to repeat.
type repeated struct {
	read season.Evening
	had  organiser.SeasonEvening
}

func (r repeated) isCorrection() bool {
	return len(r.read.Placings) != len(r.had.Placings) ||
		slices.ContainsFunc(r.read.Placings, func(p season.Placing) bool { return !slices.Contains(r.had.Placings, p) })
}

func (r repeated) sentence(say *words.Words) string {
	read, had := organiser.EveningTitle(say, r.read), organiser.EveningTitle(say, r.had.Evening)
	switch {
	case r.isCorrection():
		return say.T("season.repeat.differs", "Evening", had)
	case read == had:
		return say.T("season.repeat.same", "Evening", read)
	}
	return say.T("season.repeat.line", "New", read, "Old", had)
}

// indexOfRepeated finds the evening that a new one seems to repeat, by its title and date or else by its people. It is -1 if there is none.
func indexOfRepeated(had []organiser.SeasonEvening, e season.Evening) int {
	if i := slices.IndexFunc(had, func(other organiser.SeasonEvening) bool { return rankings.HaveOneTitleAndDate(e, other.Evening) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(had, func(other organiser.SeasonEvening) bool {
		if e.Date != "" && other.Date != "" && e.Date != other.Date {
			return false
		}
		_, alike := organiser.FindRepeated([]season.Evening{other.Evening}, e)
		return alike || e.Name != "" && e.Name == other.Name
	})
}

// offer adds evenings from a file, but asks first if the season seems to have some already.
// It reports whether the file's preview is done with.
func (s *eveningsScreen) offer(read []season.Evening) bool {
	s.load(s.App) // an earlier sheet of the same file may have been added since the list was shown
	if !s.CheckRead("load a season", s.err) {
		return false
	}
	had := slices.Clone(s.season.Counted)
	var fresh []season.Evening
	var repeats []repeated
	for _, e := range read {
		if i := indexOfRepeated(had, e); i >= 0 {
			repeats = append(repeats, repeated{e, had[i]})
			had = slices.Delete(had, i, i+1)
		} else {
			fresh = append(fresh, e)
		}
	}
	if repeats == nil {
		return s.add(read, nil)
	}
	s.Push(s.askAboutRepeats(read, fresh, repeats))
	return false
}

// add saves new evenings, and corrections in the place of the evenings that they correct.
func (s *eveningsScreen) add(evenings []season.Evening, corrections []repeated) bool {
	edited := s.season.Season
	edited.Evenings = slices.Clone(edited.Evenings)
	for _, r := range corrections {
		r.read.Name, r.read.Date = cmp.Or(r.read.Name, r.had.Name), cmp.Or(r.read.Date, r.had.Date)
		edited.Evenings[r.had.Index] = model.SeasonEvening{Read: &r.read}
	}
	for _, e := range evenings {
		edited.Evenings = append(edited.Evenings, model.SeasonEvening{Read: &e})
	}
	_, err := s.Store.SaveSeason(edited, s.Host.Now())
	return s.CheckWrite("add evenings to a season", err)
}

func (s *eveningsScreen) askAboutRepeats(all, fresh []season.Evening, repeats []repeated) kit.Screen {
	corrections := slices.DeleteFunc(slices.Clone(repeats), func(r repeated) bool { return !r.isCorrection() })
	adding := func(evenings []season.Evening, corrections []repeated) func() {
		return func() {
			if len(evenings)+len(corrections) == 0 || s.add(evenings, corrections) {
				s.ReturnTo(s)
			}
		}
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		var body kit.Column
		for _, r := range repeats {
			body = append(body, kit.Text{Text: r.sentence(s.Say)})
		}
		replace := kit.Button{ID: "replace", Label: s.Say.T("season.repeat.replace"), Note: s.Say.T("season.repeat.replace-note"),
			Ink: chalk.Yellow, Primary: true, Tap: adding(fresh, corrections)}
		skip := kit.Button{ID: "skip repeats", Label: s.Say.T("season.repeat.skip"), Ink: chalk.Yellow, Primary: true, Tap: adding(fresh, nil)}
		if len(corrections) > 0 {
			skip.Note, skip.Ink, skip.Primary = s.Say.T("season.repeat.uncorrected"), chalk.White, false
		} else if len(fresh) > 0 {
			skip.Note = s.Say.N("season.repeat.rest", len(fresh))
		}
		return kit.Page{Title: s.Say.T("season.repeat.title"), Centred: true, Body: body, Foot: kit.Grid{MinWidth: 300, Views: []kit.View{
			kit.If(len(corrections) > 0, replace), skip, kit.Button{ID: "add all", Label: s.Say.T("season.repeat.all"), Tap: adding(all, nil)},
		}}}
	})
}
