package club

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// sidesOf is each side's names, one to a line.
func sidesOf(players []string) [2]string {
	return [2]string{strings.Join(organiser.SideOf(players, 0), "\n"), strings.Join(organiser.SideOf(players, 1), "\n")}
}

// resultLine is "Table 11: 5 – 10".
func resultLine(say *words.Words, table int, counts [2]int) string {
	figures := figuresOf(counts)
	return say.Labelled(say.Table(table), figures[0]+"\u00a0–\u00a0"+figures[1])
}

// resultPage is a result to hold up at the desk, in the figures that are typed there. The details may be nil.
func resultPage(say *words.Words, r link.Result, text string, details kit.View) kit.Page {
	var games []string
	for _, game := range r.Games {
		games = append(games, gameFigures(game))
	}
	lines := kit.Lines{
		kit.Text{Text: resultLine(say, r.Table, r.Counts), Size: 72, Ink: chalk.Yellow, OneLine: true},
		kit.If(len(games) > 1, kit.Text{Text: words.Join(games...)}),
		kit.Text{Text: say.T("ticket.show-at-desk"), Size: kit.Heading, Ink: chalk.Green},
		details,
	}
	return kit.Page{Title: say.Round(r.Round), NoScroll: true, MaxWidth: 1300, Body: gameview.BesideCode(lines, kit.QRCode{Link: text, Name: say.T("ticket.result-code")})}
}
