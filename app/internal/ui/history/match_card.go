package history

import (
	"image"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

func matchCardHeight(f *kit.Frame) float32 {
	if f.Narrow {
		return f.TextSize(1) * 142
	}
	return f.TextSize(1) * 134
}

// matchCard is a match in a list: its board in small, each side with its count, and how long it was.
func matchCard(a *services.App, f *kit.Frame, m model.Listed, when string) kit.View {
	score := m.Score()
	left := score.Now.Left
	var lines kit.Lines
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		ink := picture.SideInk(side)
		count := kit.Fixed{Width: f.ByDevice(40, 22), View: kit.Text{Text: board.Figure(left[i]), Ink: ink, Size: 33, OneLine: true}}
		if endedInCows(m.Match, score) {
			count = kit.Fixed{Width: f.TextSize(1) * 96, View: kit.Text{Text: a.Say.N("history.cows", score.Now.Cows[i]), Ink: ink, Align: chalk.Left, OneLine: true}}
		}
		lines = append(lines, kit.Row{
			count,
			kit.Text{Text: teamName(a, m.Match, side), Size: f.ByDevice(31, kit.Body), Ink: ink, Align: chalk.Left, OneLine: true},
			kit.If(side == score.Winner, kit.Fixed{Width: f.ByDevice(34, 20), View: crown(side)}),
		})
	}
	details := kit.Note(words.Join(when, a.Say.Variant(m.Variant), matchLength(a, m.Match)))
	switch {
	case m.Disputed:
		details.Text, details.Ink = words.Join(when, a.Say.T("versions.flag")), chalk.Red
	case score.Winner == scoring.Draw:
		details.Text = words.Join(details.Text, a.Say.Winner(m.Match, score))
	case !score.Over():
		details.Text = words.Join(when, a.Say.Variant(m.Variant), a.Say.N("history.unfinished", scoring.CountDeals(m.Deals)))
	}
	return kit.Row{kit.Fixed{Width: f.ByDevice(150, 66), View: gameview.Thumbnail(m.Match, 0)}, append(lines, details)}
}

// endedInCows reports whether a match's result is the cows that each side won. The last cow's counts say little of it.
func endedInCows(m scoring.Match, score scoring.Score) bool {
	return m.Variant.Cows > 0 && score.Over()
}

// crown stands beside the winner.
func crown(side scoring.Side) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(r.W, r.W*0.7)
		mark := board.Mark{ID: "crown", Kind: board.Crown, Ink: board.SideA + board.Ink(side.Index()), Width: r.W / 12}
		mark.From, mark.To = board.Point{X: 2, Y: 2}, board.Point{X: r.W - 2, Y: r.H - 2}
		kit.Art{Name: "crown " + string(side), Paint: func(_ image.Point, scale float32) *chalk.Sprite { return picture.Mark(mark, scale) }}.Draw(f, r)
	}}
}

// teamName is a side in few words: its name if it was given one, and its players as far as there is room.
func teamName(a *services.App, m scoring.Match, side scoring.Side) string {
	var names []string
	foremost := 0 // the name that stays where there is room for one only
	for seat := side.Index(); seat < m.Seats; seat += m.Variant.Sides {
		players := allWhoSat(a, m, seat)
		if len(players) > 1 {
			foremost = len(names)
		}
		if players != nil {
			names = append(names, strings.Join(players, "/"))
		}
	}
	const most = 28
	list, own := words.List(names), a.Say.ShortSide(m, side)
	named := side.Index() < len(m.Sides) && m.Sides[side.Index()] != ""
	switch both := words.Join(own, list); {
	case named && len([]rune(both)) <= most:
		return both
	case named || names == nil:
		return own
	case len([]rune(list)) > most:
		return a.Say.T("side.and-others", "Name", names[foremost])
	}
	return list
}

// allWhoSat is the short names of a seat's players, in the order in which they first sat down.
func allWhoSat(a *services.App, m scoring.Match, seat int) (names []string) {
	add := func(seated scoring.Match) {
		if name := a.Say.ShortSeat(seated, seat); seated.Player(seat) != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, s := range m.Substitutions {
		add(m.SeatedAt(s.After - 1))
	}
	add(m)
	return names
}

// matchLength is a match's deals, and its minutes if it was played at one sitting.
func matchLength(a *services.App, m scoring.Match) string {
	const sitting = 4 * time.Hour
	score := m.Score()
	steps, length := len(score.Steps), a.Say.DealsCounted(m, score)
	if steps > 0 {
		if took := m.Deals[steps-1].At.Sub(m.Started); took >= time.Minute && took < sitting {
			length += ", " + strings.ReplaceAll(a.Say.N("history.minutes", int(took.Round(time.Minute).Minutes())), " ", "\u00a0")
		}
	}
	return length
}
