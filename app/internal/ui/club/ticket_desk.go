package club

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// ticketButton leads to a table's ticket, for a page's actions.
func (s *tournamentScreen) ticketButton(round, table int) []kit.Button {
	return []kit.Button{{ID: "ticket", Label: s.Say.T("ticket.ticket"), Tap: func() { s.showTicket(round, table) }}}
}

// showTicket shows the code with which a phone scores a table.
func (s *tournamentScreen) showTicket(round, table int) {
	s.pushQuestion(func(*kit.Frame) kit.View {
		title := words.Join(s.Say.Table(table), s.Say.Round(round))
		if s.WebAddress() == "" {
			return kit.Page{
				Title: title, Centred: true, Body: kit.Text{Text: s.Say.T("ticket.no-address"), Size: kit.Heading},
				Foot: kit.NextStep("web address", s.Say.T("ticket.address"), s.Routes.WebAddress),
			}
		}
		ticket := organiser.Ticket(s.Say, organiser.HashOf(s.desk.Tournament), &s.desk.Evening, round, table)
		beside := kit.Lines{kit.Text{Text: s.Say.T("ticket.scan-it"), Size: kit.Heading, Ink: chalk.Green}, kit.Space(kit.Small), sideBySide(sidesOf(ticket.Players), kit.Heading)}
		return kit.Page{Title: title, NoScroll: true, MaxWidth: 1300, Body: gameview.BesideCode(beside, kit.QRCode{Link: ticket.At(s.WebAddress()), Name: s.Say.T("ticket.ticket")})}
	})
}
