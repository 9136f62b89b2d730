package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/rulebook"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// keyFaces is the setting for the letters on the cards; without it they follow the language.
const keyFaces = "faces"

// book is what the rules page and the three aids to settling arguments share.
type book struct {
	*app
	match scoring.Match
	table *tableScreen // nil when the book was opened without a match
	order cards.Order  // starts as the deal in hand; changing it changes no score
}

func (a *app) newBook(m scoring.Match) *book {
	return &book{app: a, match: m, order: cards.Order{Queens: m.Rules.Queens}}
}

func (s *tableScreen) book() *book {
	b := s.newBook(s.t.Match)
	b.table, b.order.Trump, b.order.Mit = s, s.t.Hand.Trump, s.t.Hand.Call != ""
	return b
}

// entries is a button for the rules page and one for each aid.
func (b *book) entries(size, least float32) []kit.View {
	entry := func(id, label string, open func() kit.Screen) kit.View {
		return kit.Button{ID: id, Label: label, Ink: chalk.Green, Size: size, Least: least, Tap: func() { b.Push(open()) }}
	}
	return []kit.View{
		entry("rules", b.Say.T("book.title"), func() kit.Screen { return &rulesScreen{b} }),
		entry("trump order", b.Say.T("order.title"), b.newOrder),
		entry("count", b.Say.T("count.title"), b.newCount),
		entry("trick", b.Say.T("trick.title"), b.newTrick),
	}
}

// rulesButton opens the rules of a match that has not started.
func (a *app) rulesButton(m scoring.Match) kit.Button {
	return kit.Button{ID: "rules", Label: a.Say.T("book.short"), Tap: func() { a.Push(&rulesScreen{a.newBook(m)}) }}
}

// whichRules asks for a variant, and opens its rules as it was last set up.
func (a *app) whichRules() kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var games []kit.View
		for _, v := range scoring.Variants() {
			b := a.rulesButton(a.newStart(v).match)
			b.ID, b.Label, b.Note, b.Size, b.Least = v.Key, a.Say.Variant(v), a.Say.Region(v), kit.Heading, f.Pick(110, 64)
			games = append(games, b)
		}
		return kit.Page{Title: a.Say.T("book.which"), Body: kit.Grid{Least: f.Pick(300, 160), Views: games}}
	})
}

func (b *book) dealings() []scoring.Dealing { return b.match.Variant.Dealings(b.match.Seating()) }

// A match does not record how it is dealt, so that is remembered by variant and seats.
func (b *book) dealingKey() string {
	return fmt.Sprint("dealing ", b.match.Variant.Key, " ", b.match.Seats)
}

func (b *book) way() int {
	way, _ := strconv.Atoi(b.settings[b.dealingKey()]) // with none saved, the usual one
	return max(min(way, len(b.dealings())-1), 0)
}

func (b *book) dealing() scoring.Dealing { return b.dealings()[b.way()] }

// wayChoice offers the ways of dealing, where there are several.
func (b *book) wayChoice() kit.View {
	var labels []string
	for _, d := range b.dealings() {
		labels = append(labels, rulebook.Way(b.Say, d))
	}
	return kit.If(len(labels) > 1, kit.Choices("way", labels, b.way(), 100, func(i int) {
		_ = b.remember(b.dealingKey(), strconv.Itoa(i)) // unsaved, it still holds until the app closes
	}))
}

// packChoice is wayChoice for screens to which only the pack matters.
func (b *book) packChoice() kit.View {
	differs := slices.ContainsFunc(b.dealings(), func(d scoring.Dealing) bool { return d.Pack != b.dealing().Pack })
	return kit.If(differs, b.wayChoice())
}

func (b *book) faces() rulebook.Faces {
	return rulebook.FacesOf(cmp.Or(b.settings[keyFaces], b.Say.Code))
}

// trumpChoice picks the trump suit, and whether the Mit' was called.
func (b *book) trumpChoice(f *kit.Frame) kit.View {
	side := f.Pick(76, kit.ControlHeight)
	row := kit.Row{kit.Text{S: b.Say.T("order.trump"), Single: true}}
	for _, suit := range scoring.Suits() {
		sign := kit.Custom{Place: func(f *kit.Frame, r kit.Rect) { gameview.Suit(suit).Draw(f, r.Centred(side*0.56, side*0.56)) }}
		row = append(row, kit.Fixed{Width: side + f.Pick(12, 3), View: kit.Button{
			ID: string(suit), Body: sign, Ink: picture.SuitInk(suit), On: suit == b.order.Trump, Quiet: b.order.Trump != "",
			Tap: func() { b.order.Trump = suit },
		}})
	}
	if b.match.Variant.TopCall != "" {
		mit := kit.Button{ID: "mit", Label: b.Say.T("order.called"), Ink: chalk.Green, On: b.order.Mit, Quiet: true, Once: true}
		mit.Tap = func() { b.order.Mit = !b.order.Mit }
		if f.Compact() {
			mit.Label = b.Say.Call(scoring.Mit)
		}
		row = append(row, kit.Fixed{Width: f.Pick(190, 64), View: mit})
	}
	return kit.Custom{High: side, Place: func(f *kit.Frame, r kit.Rect) {
		row.Draw(f, r.Centred(float32(len(row))*f.Pick(118, 70), r.H))
	}}
}

// workbench lays out an aid: the cards to tap, which never move, and beside or
// under them what comes of it. Upright, the cards get some height.
func workbench(f *kit.Frame, above, keys kit.View, upright float32, head, result kit.View) kit.View {
	rest := kit.Fill{View: kit.Scroll{Body: result}}
	if f.W <= f.H {
		return kit.Column{head, above, kit.Sized(upright, keys), rest}
	}
	return kit.Custom{Place: func(f *kit.Frame, r kit.Rect) {
		kit.Column{above, kit.Fill{View: keys}}.Draw(f, r.CutLeft(r.W*0.585, f.Gap*2))
		kit.Column{head, rest}.Draw(f, r)
	}}
}

// keypad sets views out in rows of some length, to fill its place.
func keypad(across int, views []kit.View) kit.View {
	return kit.Custom{Place: func(f *kit.Frame, r kit.Rect) {
		gap := f.Pick(10, 2)
		for y, row := range r.Rows((len(views)+across-1)/across, gap) {
			for x, place := range row.Columns(across, gap) {
				if i := y*across + x; i < len(views) && views[i] != nil {
					views[i].Draw(f, place)
				}
			}
		}
	}}
}
