package ourgame

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// OpenPassOn shows the link that gives another device the app and a game.
func OpenPassOn(a *services.App, game link.Game) {
	if game.Name == a.Say.T("ours.name") { // the other device has its own word for that
		game.Name = ""
	}
	a.Push(&passOnScreen{App: a, game: game})
}

type passOnScreen struct {
	*services.App
	game   link.Game
	copied bool
}

func (s *passOnScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("ours.pass-on"), MaxWidth: 1200}
	if s.WebAddress() == "" {
		page.Centred, page.MaxWidth, page.Body = true, 0, kit.Text{Text: s.Say.T("ours.needs-address"), Size: kit.Heading}
		page.Foot = kit.NextStep("web address", s.Say.T("ticket.address"), s.Routes.WebAddress)
		return page
	}
	text := s.game.At(s.WebAddress())
	send := kit.NextStep("share link", s.Say.T("ours.copy-link"), func() {
		s.Host.ShareLink(text, func() { s.Post(func() { s.copied = true }) })
	})
	if f.Window.HasShareSheet {
		send.Label = s.Say.T("ours.send-link")
	}
	if s.copied {
		send.Note = s.Say.T("ours.copied")
	}
	about := kit.Lines{
		kit.Text{Text: words.Join(s.game.Name, s.Say.Game(s.game.Match)), Size: kit.Title, Ink: chalk.Yellow},
		kit.Text{Text: s.Say.OwnRules(s.game.Match), Size: kit.Small, Ink: chalk.Grey},
		kit.Space(f.Gap), kit.Text{Text: s.Say.T("ours.scan")},
	}
	page.NoScroll, page.Foot = true, send
	page.Body = gameview.BesideCode(about, kit.QRCode{Link: text, Name: s.Say.T("ours.code")})
	return page
}
