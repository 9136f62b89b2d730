package services

import (
	"errors"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// NameEdit is a name that was typed over another.
type NameEdit struct{ Old, Typed string }

// AskSamePerson asks of each edit whether it is the same person or someone else. The same
// person gets the name everywhere. It then calls done, with the edits that meant the same person.
// Going back from a question ends there. Nothing is asked if only the capitals differ, or if the old name is no player's.
func (a *App) AskSamePerson(edits []NameEdit, done func(corrected []NameEdit)) {
	a.askSamePerson(edits, nil, done)
}

func (a *App) askSamePerson(edits, corrected []NameEdit, done func([]NameEdit)) {
	if len(edits) == 0 {
		done(corrected)
		return
	}
	edit := edits[0]
	old, oldErr := a.Store.PlayerCalled(edit.Old)
	other, otherErr := a.Store.PlayerCalled(edit.Typed)
	if !a.CheckRead("find a player", errors.Join(oldErr, otherErr)) {
		return
	}
	someoneElse := func() { a.askSamePerson(edits[1:], corrected, done) }
	samePerson := func() {
		var err error
		if other.ID == "" || other.ID == old.ID {
			err = a.Store.Rename(old.ID, edit.Typed)
		} else {
			err = a.Store.MergePlayers(old.ID, other.ID)
		}
		if a.CheckWrite("correct a name", err) {
			a.askSamePerson(edits[1:], append(corrected, edit), done)
		}
	}
	switch {
	case old.ID == "" || edit.Old == edit.Typed || scoring.NameKey(edit.Typed) == "":
		someoneElse()
	case scoring.NameKey(edit.Old) == scoring.NameKey(edit.Typed):
		samePerson()
	case other.ID == old.ID:
		someoneElse() // it is a spelling that leads to them
	default:
		met, err := a.Store.SatTogether(old.ID, other.ID)
		a.Log.Error("compare two players", err) // it is only for a warning
		a.Push(&SamePersonScreen{a, edit, met, samePerson, someoneElse})
	}
}

// SamePersonScreen is the question of [App.AskSamePerson].
type SamePersonScreen struct {
	*App
	edit                    NameEdit
	met                     bool // the two names have been at one table
	samePerson, someoneElse func()
}

// View offers the two answers, and no default.
func (s *SamePersonScreen) View(f *kit.Frame) kit.View {
	old, typed := words.Short(s.edit.Old, s.edit.Typed), words.Short(s.edit.Typed, s.edit.Old)
	answer := func(id, label, note string, then func()) kit.View {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, Primary: true, MinHeight: f.ByDevice(110, 76), IgnoreDoubleTap: true, Tap: func() {
			s.Pop()
			then()
		}}
	}
	return kit.Page{Title: s.Say.T("players.name"), Centred: true, Body: kit.Column{
		kit.Text{Text: s.Say.T("same.question", "Old", old, "New", typed), Size: kit.Heading, Ink: chalk.Yellow},
		kit.If(s.met, kit.Text{Text: s.Say.T("players.sat-together"), Ink: chalk.Red}),
		answer("same person", s.Say.T("same.yes"), s.Say.T("same.yes-note"), s.samePerson),
		answer("someone else", s.Say.T("same.no"), s.Say.T("same.no-note"), s.someoneElse),
	}}
}
