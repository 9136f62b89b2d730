// Package rulebook puts the rules of a match into words, from the same registry
// and the same scorer that keep its board. It knows no screen.
package rulebook

import (
	"slices"
	"strconv"

	"couillon/app/internal/model/board"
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
	Note string       // says that the rule is the table's own, or which house rule changes a choice
	Sign []board.Mark // the mark that it explains, in a square of [SignSize]
}

// Page is the rules of a match, dealt in one of the ways that its seating allows.
func Page(say *words.Words, m scoring.Match, d scoring.Dealing) []Section {
	w := &pageWriter{say: say, m: m, d: d}
	w.players()
	w.pack()
	w.deal()
	w.trump()
	w.play()
	w.scoring()
	w.mishaps()
	w.board()
	if m.Variant.FixedDeals {
		w.section("book.part.tournament")
		w.addPoint("book.tournament.rounds")
		w.addPoint("book.tournament.absent").noteChoice(true)
	}
	w.sources()
	if w.choices != nil {
		w.section("book.part.choices").Points = append([]Point{{Text: say.T("book.note.choice")}}, w.choices...)
	}
	return w.page
}

// Way is a label that tells a dealing apart from the others for the same seating.
func Way(say *words.Words, d scoring.Dealing) string {
	switch {
	case d.Open:
		return say.T("book.way.open")
	case d.Stock:
		return say.T("book.way.stock")
	}
	return say.T("book.way.pack", "N", strconv.Itoa(d.Pack))
}

type pageWriter struct {
	say     *words.Words
	m       scoring.Match
	d       scoring.Dealing
	page    []Section
	choices []Point // for the end of the page
}

func (w *pageWriter) section(key string) *Section {
	w.page = append(w.page, Section{Title: w.say.T(key)})
	return &w.page[len(w.page)-1]
}

func (w *pageWriter) addText(text string) *pageWriter {
	s := &w.page[len(w.page)-1]
	s.Points = append(s.Points, Point{Text: text})
	return w
}

func (w *pageWriter) addPoint(key string, pairs ...string) *pageWriter {
	return w.addText(w.say.T(key, append(pairs, "Hand", w.say.T("book.hand."+w.m.Rules.Direction.String()))...))
}

func (w *pageWriter) lastPoint() *Point {
	points := w.page[len(w.page)-1].Points
	return &points[len(points)-1]
}

// noteChoice lists the last point among the app's choices where the sources are silent, if it is one.
func (w *pageWriter) noteChoice(is bool) {
	if is {
		w.choices = append(w.choices, Point{Text: w.say.Labelled(w.page[len(w.page)-1].Title, w.lastPoint().Text)})
	}
}

// noteHouseRule notes on the last point that the table has changed its house rule,
// or else lists it among the app's choices, if it is one.
func (w *pageWriter) noteHouseRule(rule string, changed bool) {
	switch {
	case changed:
		w.lastPoint().Note = w.say.T("book.note.house", "Rule", w.ruleName(rule))
	case w.m.Variant.IsChoice(rule):
		w.noteChoice(true)
		w.choices[len(w.choices)-1].Note = w.say.T("book.note.choice-rule", "Rule", w.ruleName(rule))
	}
}

// ruleName is the heading under which a house rule is set. short_lines is set under that of lines.
func (w *pageWriter) ruleName(rule string) string {
	if rule == "short_lines" {
		rule = "lines"
	}
	return w.say.T("house.heading." + rule)
}

func (w *pageWriter) players() {
	w.section("book.part.players")
	each := w.d.Seats / w.m.Variant.Sides
	switch {
	case each == 1:
		w.addPoint("book.players.alone", "N", strconv.Itoa(w.d.Seats))
		return
	case w.d.Dummy:
		w.addPoint("book.players.dummy")
	case each == 2:
		w.addPoint("book.players.pairs")
	default:
		w.addPoint("book.players.teams", "N", strconv.Itoa(w.d.Seats), "Each", strconv.Itoa(each))
	}
	if w.d.Partners == "" {
		w.addPoint("book.partners.free")
	} else {
		w.addPoint("book.partners." + w.d.Partners)
	}
}

func (w *pageWriter) pack() {
	w.section("book.part.pack").Pack = true
	w.addPoint("book.pack." + strconv.Itoa(w.d.Pack))
	w.addPoint("book.pack.points", "Ace", strconv.Itoa(cards.Ace.Points()), "King", strconv.Itoa(cards.King.Points()),
		"Queen", strconv.Itoa(cards.Queen.Points()), "Jack", strconv.Itoa(cards.Jack.Points()), "Total", strconv.Itoa(cards.Total))
	w.addPoint("book.pack.faces")
}

func (w *pageWriter) deal() {
	w.section("book.part.deal")
	direction := w.m.Rules.Direction
	w.addPoint("book.deal.turn."+direction.String()).noteHouseRule("direction", direction != w.m.Variant.Rules.Direction)
	d := w.d
	hand, first := d.Hand(), d.Packets[0]
	switch {
	case d.Open:
		w.addPoint("book.deal.open", "N", strconv.Itoa(hand/2))
	case first == hand:
		w.addPoint("book.deal.hand", "N", strconv.Itoa(hand))
	case slices.Min(d.Packets) == slices.Max(d.Packets):
		w.addPoint("book.deal.evenly", "N", strconv.Itoa(hand), "First", strconv.Itoa(first))
	default:
		w.addPoint("book.deal.unevenly", "N", strconv.Itoa(hand), "First", strconv.Itoa(first), "Rest", strconv.Itoa(hand-first))
	}
	w.noteChoice(d.Guessed)
	if d.Dummy {
		w.addPoint("book.deal.dummy", "N", strconv.Itoa(hand/2))
	}
	if d.Stock {
		w.addPoint("book.deal.stock", "N", strconv.Itoa(d.Pack-hand*d.Seats))
	}
	if d.Unplayed() > 0 {
		w.addPoint("book.deal.aside", "N", strconv.Itoa(d.Unplayed()))
	}
}

func (w *pageWriter) trump() {
	w.section("book.part.trump")
	v := w.m.Variant
	w.addPoint("book.trump."+w.d.Trump, "N", strconv.Itoa(w.d.Packets[0])).noteChoice(w.d.Guessed)
	if w.d.Dummy {
		w.addPoint("book.trump.dummy")
	}
	w.addPoint("book.trump.makers")
	w.calls()
	if queens := w.m.Rules.Queens; queens != "" {
		w.addPoint("book.queens."+string(queens), "Rule", w.ruleName("queens")).noteHouseRule("queens", queens != v.Rules.Queens)
	}
}

func (w *pageWriter) calls() {
	switch v := w.m.Variant; {
	case v.HasKonter():
		w.addPoint("book.konter.queens")
		w.addPoint("book.konter.calls")
	case v.TopCall != "":
		w.addPoint("book.trump.mit")
		w.addPoint("book.trump.raise." + string(v.TopCall))
		if v.HasKnocks() {
			w.addPoint("book.knocks", "N", strconv.Itoa(scoring.MaxKnocks))
		}
	}
}

func (w *pageWriter) sources() {
	w.section("book.part.sources")
	if source := w.m.Variant.Source; source == "" {
		w.addPoint("book.sources.words")
		w.addPoint("book.sources.credit")
	} else {
		w.addPoint("book.words." + w.m.Variant.Key)
		w.addPoint("book.source." + source)
	}
	if r := w.m.Rules; r.Raises == scoring.RaisesDouble || r.Penalty == scoring.PenaltyNoTrick {
		w.addPoint("book.sources.eifel")
	}
	if w.m.Rules.Direction == scoring.Anticlockwise {
		w.addPoint("book.sources.anticlockwise")
	}
	if w.m.ShownOn() == scoring.Paper {
		w.addPoint("book.sources.paper")
	}
}

func (w *pageWriter) play() {
	w.section("book.part.play")
	w.addPoint("book.play.lead", "N", strconv.Itoa(w.d.Tricks()))
	if w.d.Dummy {
		w.addPoint("book.play.dummy")
	}
	if w.d.Open {
		w.addPoint("book.play.open")
	}
	if w.d.Stock {
		w.addPoint("book.play.stock")
	}
	if w.m.Variant.MustTrump {
		w.addPoint("book.play.must-trump")
	} else {
		w.addPoint("book.play.follow-or-trump")
	}
	w.addPoint("book.play.trick")
}
