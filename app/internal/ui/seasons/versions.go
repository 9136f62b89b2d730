package seasons

import (
	"strconv"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// versionsButton is nil unless a restore has left another version of the season.
func (s *seasonScreen) versionsButton() kit.View {
	list := func() (versions []gameview.Version, err error) {
		all, err := s.Store.SeasonVersions(s.season.Identity)
		for _, v := range all {
			versions = append(versions, gameview.Version{Identity: v.Identity, Title: v.Name, About: func() string { return aboutVersion(s.Say, v) }})
		}
		return versions, err
	}
	return kit.If(s.season.Disputed, gameview.VersionsButton(s.App, list, func(id string) { s.Replace(seasonScreenFor(s.App, id)) }))
}

func aboutVersion(say *words.Words, v model.Season) string {
	best := say.T("season.best-all")
	if v.Best > 0 {
		best = say.N("season.best-n", v.Best)
	}
	about := words.Join(say.N("season.evenings", len(v.Evenings)), say.Labelled(say.T("season.best"), best))
	if v.Least > 1 {
		about = words.Join(about, say.Labelled(say.T("season.least"), strconv.Itoa(v.Least)))
	}
	if v.Guests != nil {
		about = words.Join(about, say.Labelled(say.T("season.guests"), strconv.Itoa(len(v.Guests))))
	}
	return about
}
