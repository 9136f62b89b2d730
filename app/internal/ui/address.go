package ui

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// addressScreen tells a native app where the web app is, to which its tickets lead.
type addressScreen struct {
	*services.App
	field   *kit.Field
	refused bool
}

func newAddressScreen(a *services.App) *addressScreen {
	s := &addressScreen{App: a}
	s.field = a.NewField("address", a.WebAddress(), 1, link.MaxLength, func(string) { s.refused = false })
	s.field.Placeholder = "https://"
	s.field.OnSubmit(s.save)
	return s
}

func (s *addressScreen) save() {
	address, ok := link.Address(s.field.Value())
	if s.refused = !ok && s.field.Value() != ""; s.refused {
		return
	}
	s.Pop()
	if address != s.WebAddress() { // so that the build's address is not frozen in a setting
		s.ChangeSetting(services.KeyWebAddress, address)
	}
}

func (s *addressScreen) View(*kit.Frame) kit.View {
	return kit.Page{
		Title: s.Say.T("ticket.address"), Centred: true,
		Body: kit.Column{
			kit.Paragraph(s.Say.T("ticket.address-why")), s.field,
			kit.If(s.refused, kit.Text{Text: s.Say.T("ticket.address-refused"), Ink: chalk.Red, Align: chalk.Left}),
		},
		Foot: kit.NextStep("done", s.Say.T("app.done"), s.save),
	}
}
