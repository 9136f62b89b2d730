package seasons

import (
	"strconv"

	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// versionsButton is nil unless a restore has left another version of the season.
func (s *tableScreen) versionsButton() kit.View {
	list := func() (versions []gameview.Version, err error) {
		all, err := s.Store.SeasonVersions(s.season.Identity)
		for _, v := range all {
			best := s.Say.T("season.best-all")
			if v.Best > 0 {
				best = s.Say.N("season.best-n", v.Best)
			}
			about := words.Join(s.Say.N("season.evenings", len(v.Evenings)), s.Say.Labelled(s.Say.T("season.best"), best))
			if v.Least > 1 {
				about = words.Join(about, s.Say.Labelled(s.Say.T("season.least"), strconv.Itoa(v.Least)))
			}
			if v.Guests != nil {
				about = words.Join(about, s.Say.Labelled(s.Say.T("season.guests"), strconv.Itoa(len(v.Guests))))
			}
			versions = append(versions, gameview.Version{Identity: v.Identity, Title: v.Name, About: about})
		}
		return versions, err
	}
	return kit.If(s.season.Disputed, gameview.VersionsButton(s.App, list, func(id string) { s.Replace(newTableScreen(s.App, id)) }))
}
