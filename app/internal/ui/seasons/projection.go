package seasons

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// projection is a season's standings for the whole room.
type projection struct {
	app    *services.App
	id     string
	season organiser.Season
}

func (p *projection) Load() error {
	loaded, err := organiser.LoadSeason(p.app.Store, p.id, p.app.Host.Now().Location())
	if err == nil {
		p.season = loaded
	}
	return err
}

// Pages gives each person one line, with the latest evenings that fit on it, so that a name soon comes round again.
func (p *projection) Pages(f *kit.Frame, area kit.Rect) []hall.Page {
	say := p.app.Say
	ranking := organiser.NewSeasonRanking(say, p.season)
	if len(ranking.Rows) == 0 {
		return []hall.Page{{Title: ranking.Name, Body: kit.Text{Text: say.T("season.empty"), Size: hall.TextSize}}}
	}
	size := f.ByDevice(hall.TextSize, kit.Body)
	layout := newRankingLayout(f, say, ranking, size, area.W)
	shown := layout.roomBeside(area.W)
	if f.Compact() && shown < len(ranking.Headings) { // a phone has no room for the legend, which says that some are left off
		shown = 0
	}
	layout = newRankingLayout(f, say, ranking.Latest(say, shown), size, area.W)
	legend := kit.Text{Size: 20, Ink: chalk.Grey}
	if !f.Compact() {
		legend.Text = strings.Join(layout.Legend, " ")
	}
	legendHeight, headHeight := legend.Height(f, area.W), layout.heading().Height(f, area.W)
	var pages []hall.Page
	next := 0
	for _, rows := range hall.SplitEvenly(layout.Rows, int((area.H-legendHeight-headHeight)/layout.rowHeight())) {
		first := next
		next += len(rows)
		pages = append(pages, hall.Page{Title: ranking.Name, Under: ranking.Subtitle, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			legend.Draw(f, r.CutBottom(legendHeight, 0))
			r = r.Centred(layout.width(), r.H)
			layout.heading().Draw(f, r.CutTop(headHeight, 0))
			hall.Rows(len(rows), layout.rowHeight(), func(i int) kit.View { return layout.row(first + i) }).Draw(f, r)
		}}})
	}
	return pages
}
