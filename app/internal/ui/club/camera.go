package club

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// cameraScreen takes a round's results from the phones that are held up to it, one after another.
type cameraScreen struct {
	*services.App
	parent *roundScreen
	failed bool
}

func (s *roundScreen) cameraButton() kit.Button {
	return kit.Button{ID: "scan", Label: s.Say.T("ticket.scan"), Ink: chalk.Green, Tap: func() {
		s.receipt = receipt{}
		s.Push(&cameraScreen{App: s.App, parent: s})
	}}
}

func (s *cameraScreen) KeepsAwake() bool { return true }

func (s *cameraScreen) Leave() { s.parent.receipt = receipt{} }

func (s *cameraScreen) View(f *kit.Frame) kit.View {
	round := s.parent
	return round.tournament.ifStillThere(round.round < len(round.tournament.desk.Rounds), func() kit.View {
		page := kit.Page{Title: s.Say.Round(round.round), MaxWidth: 1300}
		if s.failed {
			page.Centred, page.MaxWidth, page.Body = true, 760, kit.Text{Text: s.Say.T("ticket.no-camera"), Size: kit.Heading}
			page.Foot = kit.NextStep("retry", s.Say.T("app.retry"), func() { s.failed = false })
			return page
		}
		news := round.receipt.view(f.ByDevice(kit.Title, kit.Body))
		if news == nil {
			news = kit.Text{Text: s.Say.T("ticket.hold-up"), Size: kit.Heading, Ink: chalk.Green}
		}
		camera := kit.Camera{Name: s.Say.T("ticket.camera"), Scanned: round.receiveText, Failed: func() { s.failed = true }}
		page.NoScroll, page.Body = true, gameview.BesideCode(kit.Lines{news, kit.Space(2 * f.Gap), round.headline()}, camera)
		if round.tournament.firstDispute(round.round) >= 0 || round.tournament.desk.Rounds[round.round].Missing() == nil {
			page.Foot = round.nextStep()
		}
		return page
	})
}
