// Package rulebook puts the rules of a match into words, from the same registry
// and the same scorer that mark its board. It knows no screen.
package rulebook

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/board"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// Section is a part of a rules page.
type Section struct {
	Title  string
	Pack   bool // it explains the pack
	Board  bool // it explains the board of [Example]
	Points []Point
}

// Point is one rule.
type Point struct {
	Text string
	Note string       // says that the rule is a choice, or the table's own
	Sign []board.Mark // the mark that it explains, in a square of [SignSize]
}

// Page is the rules of a match, dealt in one of the ways that its seating allows.
func Page(say *words.Words, m scoring.Match, d scoring.Dealing) []Section {
	w := &writer{say: say, m: m, d: d}
	w.players()
	w.pack()
	w.deal()
	w.trump()
	w.play()
	w.scoring()
	w.board()
	if m.Variant.FixedDeals {
		w.section("book.part.tournament")
		w.tell("book.tournament.rounds")
		w.tell("book.tournament.absent").choice(true)
	}
	w.section("book.part.sources")
	w.tell("book.sources.words")
	w.tell("book.sources.credit")
	return w.page
}

// Way tells a dealing from the others for the same seating.
func Way(say *words.Words, d scoring.Dealing) string {
	switch {
	case d.Open:
		return say.T("book.way.open")
	case d.Stock:
		return say.T("book.way.stock")
	}
	return say.T("book.way.pack", "N", figure(d.Pack))
}

func figure(n int) string { return strconv.Itoa(n) }

type writer struct {
	say  *words.Words
	m    scoring.Match
	d    scoring.Dealing
	page []Section
}

func (w *writer) section(key string) *Section {
	w.page = append(w.page, Section{Title: w.say.T(key)})
	return &w.page[len(w.page)-1]
}

func (w *writer) add(text string) *writer {
	s := &w.page[len(w.page)-1]
	s.Points = append(s.Points, Point{Text: text})
	return w
}

func (w *writer) tell(key string, pairs ...string) *writer { return w.add(w.say.T(key, pairs...)) }

func (w *writer) last() *Point {
	points := w.page[len(w.page)-1].Points
	return &points[len(points)-1]
}

// choice marks the last point, if it is a choice, as one that no house rule changes.
func (w *writer) choice(is bool) {
	if is {
		w.last().Note = w.say.T("book.note.choice")
	}
}

// under says that a house rule governs the last point, and whether the table has changed it.
func (w *writer) under(rule string, changed bool) {
	switch {
	case changed:
		w.last().Note = w.say.T("book.note.house", "Rule", w.ruleName(rule))
	case w.m.Variant.IsChoice(rule):
		w.last().Note = w.say.T("book.note.choice-rule", "Rule", w.ruleName(rule))
	}
}

// ruleName is the heading under which a house rule is set. The short cow is set with the start.
func (w *writer) ruleName(rule string) string {
	return w.say.T("house.heading." + strings.TrimPrefix(rule, "short_"))
}

func (w *writer) players() {
	w.section("book.part.players")
	each := w.d.Seats / w.m.Variant.Sides
	switch {
	case each == 1:
		w.tell("book.players.alone", "N", figure(w.d.Seats))
		return
	case w.d.Dummy:
		w.tell("book.players.dummy")
	case each == 2:
		w.tell("book.players.pairs")
	default:
		w.tell("book.players.teams", "N", figure(w.d.Seats), "Each", figure(each))
	}
	if w.d.Partners == "" {
		w.tell("book.partners.free")
	} else {
		w.tell("book.partners." + w.d.Partners)
	}
}

func (w *writer) pack() {
	w.section("book.part.pack").Pack = true
	w.tell("book.pack." + figure(w.d.Pack)).choice(w.d.Guessed)
	w.tell("book.pack.points", "Ace", figure(cards.Ace.Points()), "King", figure(cards.King.Points()),
		"Queen", figure(cards.Queen.Points()), "Jack", figure(cards.Jack.Points()), "Total", figure(cards.Total))
	w.tell("book.pack.faces")
}

func (w *writer) deal() {
	w.section("book.part.deal")
	w.tell("book.deal.turn")
	d := w.d
	hand, first := d.Hand(), d.Packets[0]
	switch {
	case d.Open:
		w.tell("book.deal.open", "N", figure(hand/2))
	case first == hand:
		w.tell("book.deal.hand", "N", figure(hand))
	case slices.Min(d.Packets) == slices.Max(d.Packets):
		w.tell("book.deal.evenly", "N", figure(hand), "First", figure(first))
	default:
		w.tell("book.deal.unevenly", "N", figure(hand), "First", figure(first), "Rest", figure(hand-first))
	}
	w.choice(d.Guessed)
	if d.Dummy {
		w.tell("book.deal.dummy", "N", figure(hand/2))
	}
	if d.Stock {
		w.tell("book.deal.stock", "N", figure(d.Pack-hand*d.Seats))
	}
	if d.Unplayed() > 0 {
		w.tell("book.deal.aside", "N", figure(d.Unplayed()))
	}
}

func (w *writer) trump() {
	w.section("book.part.trump")
	v := w.m.Variant
	w.tell("book.trump."+w.d.Trump, "N", figure(w.d.Packets[0])).choice(w.d.Guessed)
	if w.d.Dummy {
		w.tell("book.trump.dummy")
	}
	w.tell("book.trump.makers")
	if v.TopCall != "" {
		w.tell("book.trump.mit")
		w.tell("book.trump.raise." + string(v.TopCall))
	}
	if queens := w.m.Rules.Queens; queens != "" {
		w.tell("book.queens."+string(queens), "Rule", w.ruleName("queens")).under("queens", queens != v.Rules.Queens)
	}
}

func (w *writer) play() {
	w.section("book.part.play")
	w.tell("book.play.lead", "N", figure(w.d.Tricks()))
	if w.d.Dummy {
		w.tell("book.play.dummy")
	}
	if w.d.Open {
		w.tell("book.play.open")
	}
	if w.d.Stock {
		w.tell("book.play.stock")
	}
	if w.m.Variant.MustTrump {
		w.tell("book.play.must-trump")
	} else {
		w.tell("book.play.follow-or-trump")
	}
	w.tell("book.play.trick")
}
