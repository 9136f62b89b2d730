package services

import (
	"errors"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// Tell shows a message until it has been read.
func (a *App) Tell(title, message string) {
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return a.Message(title, message) }))
}

// Message is the page that [App.Tell] shows.
func (a *App) Message(title, message string) kit.View {
	return kit.Page{Title: title, Centred: true, MaxWidth: 700, Body: kit.Text{Text: message, Size: kit.Heading},
		Foot: kit.Button{ID: "ok", Label: a.Say.T("kit.ok"), Primary: true, Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: a.Pop}}
}

// Warning is a page that asks before a step that would lose something. The function take must close it.
func (a *App) Warning(title, loss, step string, take func()) kit.View {
	return kit.Page{Title: title, Centred: true, MaxWidth: 800, Body: kit.Text{Text: loss, Size: kit.Heading}, Foot: kit.Row{
		kit.Button{ID: "confirm", Label: step, Ink: chalk.Red, IgnoreDoubleTap: true, Tap: take},
		kit.NextStep("leave it", a.Say.T("correct.leave"), a.Pop),
	}}
}

// Explain is the cause of an error as a sentence.
func (a *App) Explain(err error) string { return words.Sentence(a.Say.Error(err)) }

// TellError logs that an operation failed and tells the user why. If the
// history is damaged, it offers a repair instead.
func (a *App) TellError(operation, title string, err error) {
	a.tellError(operation, title, a.Explain(err), err)
}

func (a *App) tellError(operation, title, message string, err error) {
	a.Log.Error(operation, err)
	if errors.Is(err, model.ErrDamaged) {
		a.Routes.Repair()
	} else {
		a.Tell(title, message)
	}
}

// CheckWrite reports whether a change went through, and otherwise logs why not and tells the user.
func (a *App) CheckWrite(operation string, err error) bool {
	if err == nil {
		a.NoteHistoryExists()
		return true
	}
	if browser := a.Options.Browser; browser != nil {
		browser.SaveFailed()
	}
	a.tellError(operation, a.Say.T("app.not-saved"), a.Say.T("app.not-saved-why", "Why", a.Explain(err)), err)
	return false
}

// CheckRead reports whether something could be read, and otherwise logs why not and tells the user.
func (a *App) CheckRead(operation string, err error) bool {
	if err != nil {
		a.TellError(operation, a.Say.T("app.not-loaded"), err)
	}
	return err == nil
}

// ErrorView says why a screen has nothing to show, or is nil. The screen logs the error when it meets it.
func (a *App) ErrorView(err error) kit.View {
	if err == nil {
		return nil
	}
	repair := kit.Button{ID: "repair", Label: a.Say.T("repair.offer"), Primary: true, Tap: a.Routes.Repair}
	return kit.Column{kit.Text{Text: a.Explain(err), Ink: chalk.Red}, kit.If(errors.Is(err, model.ErrDamaged), repair)}
}

// SaveOnBack makes Back save the form on show. Where that fails the form still
// closes, under its message, so that nobody is held on it.
func (a *App) SaveOnBack(f *kit.Frame, saveAndClose func()) {
	f.OnBack(func() {
		form := a.Top()
		saveAndClose()
		if _, asks := a.Top().(*SamePersonScreen); !asks {
			a.CloseIfCovered(form)
		}
	})
}
