package seasons

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

// repeated is an evening from a file, and the one that it seems to repeat.
type repeated struct{ read, had season.Evening }

func (r repeated) sentence(say *words.Words) string {
	read, had := organiser.EveningTitle(say, r.read), organiser.EveningTitle(say, r.had)
	if read == had {
		return say.T("season.repeat.same", "Evening", read)
	}
	return say.T("season.repeat.line", "New", read, "Old", had)
}

// offer adds evenings from a file, but asks first if the season seems to have some already.
// It reports whether the file's preview is done with.
func (s *eveningsScreen) offer(read []season.Evening) bool {
	s.load(s.App) // an earlier sheet of the same file may have been added since the list was shown
	if !s.CheckRead("load a season", s.err) {
		return false
	}
	var had []season.Evening
	for _, e := range s.season.Counted {
		had = append(had, e.Evening)
	}
	var fresh []season.Evening
	var repeats []repeated
	for _, e := range read {
		if same, found := organiser.SameEvening(had, e); found {
			repeats = append(repeats, repeated{e, same})
		} else {
			fresh = append(fresh, e)
		}
	}
	if repeats == nil {
		return s.add(read)
	}
	s.Push(s.askAboutRepeats(read, fresh, repeats))
	return false
}

func (s *eveningsScreen) add(evenings []season.Evening) bool {
	return change(s.App, s.id, "add evenings to a season", func(to *store.Season) {
		for _, e := range evenings {
			to.Evenings = append(to.Evenings, store.SeasonEvening{Read: &e})
		}
	})
}

func (s *eveningsScreen) askAboutRepeats(all, fresh []season.Evening, repeats []repeated) kit.Screen {
	adding := func(evenings []season.Evening) func() {
		return func() {
			if len(evenings) == 0 || s.add(evenings) {
				s.ReturnTo(s)
			}
		}
	}
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var body kit.Column
		for _, r := range repeats {
			body = append(body, kit.Text{Text: r.sentence(s.Say)})
		}
		skip := kit.Button{ID: "skip repeats", Label: s.Say.T("season.repeat.skip"), Ink: chalk.Yellow, Primary: true, Tap: adding(fresh)}
		if len(fresh) > 0 {
			skip.Note = s.Say.N("season.repeat.rest", len(fresh))
		}
		return kit.Page{Title: s.Say.T("season.repeat.title"), Centred: true, Body: body, Foot: kit.Grid{MinWidth: 300, Views: []kit.View{
			skip, kit.Button{ID: "add all", Label: s.Say.T("season.repeat.all"), Tap: adding(all)},
		}}}
	})
}
