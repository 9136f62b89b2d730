// Package rules is the rules page of each variant, and three aids to settling
// arguments: the order of the trumps, counting card points, and who takes a trick.
package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// keyFaces is the setting for the letters on the cards; without it they follow the language.
const keyFaces = "faces"

// book is what the rules page and the three aids to settling arguments share. It is no screen itself.
type book struct {
	*services.App
	match scoring.Match
	table services.MatchInPlay // nil when the book was opened without a match
	order cards.Order          // starts as the deal in hand; changing it changes no score
}

// OpenRules opens the rules of a match that has not started.
func OpenRules(a *services.App, m scoring.Match) {
	b := &book{App: a, match: m, order: orderOf(m)}
	b.open(services.PageOfRules)
}

// OpenAtTable opens the rules, or an aid, for a match in play.
func OpenAtTable(a *services.App, page services.RulesPage, at services.MatchInPlay) {
	t := at.LiveMatch()
	b := &book{App: a, match: t.Match, table: at, order: orderOf(t.Match)}
	b.order.Trump, b.order.Mit = t.Hand.Trump, t.Hand.Call != ""
	b.open(page)
}

// orderOf is how a match's cards rank before trump is made or anything is called.
func orderOf(m scoring.Match) cards.Order {
	return cards.Order{Queens: m.Rules.Queens, Konter: m.Variant.HasKonter()}
}

func (b *book) open(page services.RulesPage) {
	switch page {
	case services.PageOfRules:
		b.Push(&rulesScreen{b})
	case services.PageOfTrumpOrder:
		b.Push(b.newOrder())
	case services.PageOfCount:
		b.Push(b.newCount())
	case services.PageOfTrick:
		b.Push(b.newTrick())
	}
}

func (b *book) dealings() []scoring.Dealing { return b.match.Variant.Dealings(b.match.Seating()) }

// A match does not record how it is dealt, so that is remembered by variant and seats.
func (b *book) dealingKey() string {
	return fmt.Sprint("dealing ", b.match.Variant.Key, " ", b.match.Seats)
}

func (b *book) dealingIndex() int {
	way, _ := strconv.Atoi(b.Setting(b.dealingKey())) // with none saved, the usual one
	return max(min(way, len(b.dealings())-1), 0)
}

func (b *book) dealing() scoring.Dealing { return b.dealings()[b.dealingIndex()] }

// dealingChoice offers the ways of dealing, where there are several. It calls changed, which may be nil, after a choice.
func (b *book) dealingChoice(changed func()) kit.View {
	var labels []string
	for _, d := range b.dealings() {
		labels = append(labels, rulebook.Way(b.Say, d))
	}
	return kit.If(len(labels) > 1, kit.Choices("way", labels, b.dealingIndex(), 100, func(i int) {
		b.Remember(b.dealingKey(), strconv.Itoa(i))
		if changed != nil {
			changed()
		}
	}))
}

// packChoice offers the ways of dealing only if they use different packs.
func (b *book) packChoice(changed func()) kit.View {
	differs := slices.ContainsFunc(b.dealings(), func(d scoring.Dealing) bool { return d.Pack != b.dealing().Pack })
	return kit.If(differs, b.dealingChoice(changed))
}

func (b *book) faces() rulebook.Faces {
	return rulebook.FacesOf(cmp.Or(b.Setting(keyFaces), b.Say.Code))
}

// trumpChoice picks the trump suit, and whether the Mit' was called.
func (b *book) trumpChoice(f *kit.Frame) kit.View {
	side := f.ByDevice(76, kit.ControlHeight)
	row := kit.Row{kit.Text{Text: b.Say.T("order.trump"), OneLine: true}}
	for _, suit := range scoring.Suits() {
		sign := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) { gameview.Suit(suit).Draw(f, r.Centred(side*0.56, side*0.56)) }}
		row = append(row, kit.Fixed{Width: side + f.ByDevice(12, 3), View: kit.Button{
			ID: string(suit), Body: sign, Ink: picture.SuitInk(suit), Selected: suit == b.order.Trump, Quiet: b.order.Trump != "",
			Name: func() string { return b.Say.Suit(suit) }, Tap: func() { b.order.Trump = suit },
		}})
	}
	if b.match.Variant.TopCall != "" && !b.order.Konter { // the Matt is a trump, called or not
		mit := kit.Button{ID: "mit", Label: b.Say.T("order.called"), Ink: chalk.Green, Selected: b.order.Mit, Quiet: true, IgnoreDoubleTap: true}
		mit.Tap = func() { b.order.Mit = !b.order.Mit }
		if f.Compact() {
			mit.Label = b.Say.Mit(b.match.Variant)
		}
		row = append(row, kit.Fixed{Width: f.ByDevice(190, 64), View: mit})
	}
	return kit.Custom{FixedHeight: side, Layout: func(f *kit.Frame, r kit.Rect) {
		row.Draw(f, r.Centred(float32(len(row))*f.ByDevice(118, 70), r.H))
	}}
}

// aidLayout lays out an aid: the cards to tap, which never move, and beside or
// under them the result. On an upright screen the cards are uprightHeight high.
func aidLayout(f *kit.Frame, above, keys kit.View, uprightHeight float32, head, result kit.View) kit.View {
	rest := kit.Fill{View: kit.Scroll{Body: result}}
	if f.W <= f.H {
		return kit.Column{head, above, kit.Sized(uprightHeight, keys), rest}
	}
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		kit.Column{above, kit.Fill{View: keys}}.Draw(f, r.CutLeft(r.W*0.585, f.Gap*2))
		kit.Column{head, rest}.Draw(f, r)
	}}
}

// keypad sets views out in rows of some length, to fill its place.
func keypad(across int, views []kit.View) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		gap := f.ByDevice(10, 2)
		for y, row := range r.Rows((len(views)+across-1)/across, gap) {
			for x, place := range row.Columns(across, gap) {
				if i := y*across + x; i < len(views) && views[i] != nil {
					views[i].Draw(f, place)
				}
			}
		}
	}}
}
