package services

import "couillon/app/internal/ui/kit"

// signName is what a screen reader calls a button that shows only a sign.
func (a *App) signName(sign kit.Sign) string {
	switch sign {
	case kit.ArrowLeft:
		return a.Say.T("spoken.previous")
	case kit.ArrowRight:
		return a.Say.T("spoken.next")
	case kit.ArrowUp:
		return a.Say.T("spoken.up")
	case kit.ArrowDown:
		return a.Say.T("spoken.down")
	case kit.Plus:
		return a.Say.T("spoken.more")
	case kit.Minus:
		return a.Say.T("spoken.less")
	}
	return a.Say.T("kit.ok")
}
