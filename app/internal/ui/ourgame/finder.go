// Package ourgame is how a table comes by its own game: by answering five questions, or from a friend's link.
// Both end on one screen that shows how deals would be marked, and keeps the game.
package ourgame

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/finder"
	"couillon/app/internal/model/link"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// OpenFinder asks the first question.
func OpenFinder(a *services.App) { a.Push(&questionScreen{App: a}) }

// questionScreen is one question. Each has a screen of its own, so Back takes an answer back.
type questionScreen struct {
	*services.App
	number  int // from 0
	answers finder.Answers
}

// answer is a choice on that screen.
type answer struct {
	id, label string
	picture   kit.View
	give      func(*finder.Answers)
}

const (
	questionCount = 5
	startQuestion = 3
)

func (s *questionScreen) cards() (question string, all []answer) {
	for _, n := range slices.Sorted(slices.Values(finder.Offered(func(a finder.Answers) int { return a.Cards }))) {
		all = append(all, answer{strconv.Itoa(n), s.Say.N("ours.cards", n), gameview.HandPicture(n), func(a *finder.Answers) { a.Cards = n }})
	}
	return s.Say.T("ours.ask.cards"), all
}

func (s *questionScreen) trump() (question string, all []answer) {
	for _, trump := range finder.Offered(func(a finder.Answers) finder.Trump { return a.Trump }) {
		all = append(all, answer{string(trump), s.Say.T("ours.answer." + string(trump)), gameview.TrumpPicture(trump), func(a *finder.Answers) { a.Trump = trump }})
	}
	return s.Say.T("ours.ask.trump"), all
}

func (s *questionScreen) queen() (question string, all []answer) {
	for _, queen := range finder.Queens() {
		all = append(all, answer{string(queen), s.Say.T("ours.answer." + string(queen)), gameview.QueenPicture(queen), func(a *finder.Answers) { a.Queen = queen }})
	}
	return s.Say.T("ours.ask.queen"), all
}

func (s *questionScreen) start() (question string, all []answer) {
	for _, n := range slices.Sorted(slices.Values(finder.Offered(func(a finder.Answers) int { return a.Start }))) {
		figure := kit.Text{Text: strconv.Itoa(n), Size: 150, OneLine: true}
		all = append(all, answer{strconv.Itoa(n), "", figure, func(a *finder.Answers) { a.Start = n }})
	}
	return s.Say.T("ours.ask.start"), all
}

func (s *questionScreen) board() (question string, all []answer) {
	v := scoring.Variants()[0]
	rules := v.Rules
	rules.Lines = min(max(s.answers.Start, rules.Lines), 9) // more would be too fine to see
	for _, b := range scoring.Boards() {
		example := sample.Midway(v, rules)
		example.Board = b
		all = append(all, answer{string(b), s.Say.Board(b), gameview.Thumbnail(example, 0), func(a *finder.Answers) { a.Board = b }})
	}
	return s.Say.T("ours.ask.board"), all
}

func (s *questionScreen) goOn(give func(*finder.Answers)) {
	answers := s.answers
	give(&answers)
	if s.number+1 < questionCount {
		s.Push(&questionScreen{App: s.App, number: s.number + 1, answers: answers})
		return
	}
	found := finder.Find(answers)
	s.Push(&resultScreen{App: s.App, game: link.Game{Match: found}, isNearest: answers.Contradict(found), onKept: func(game scoring.Match) {
		s.ReturnToFirst()
		s.Routes.StartGame(game)
	}})
}

// otherStart is every number that a match can start from.
func (s *questionScreen) otherStart(f *kit.Frame) kit.View {
	var numbers []kit.View
	for n := 1; n <= scoring.MaxLines; n++ {
		numbers = append(numbers, kit.Button{ID: kit.IndexedID("answer", n), Label: strconv.Itoa(n), Size: kit.Heading, Tap: func() {
			s.Pop()
			s.goOn(func(a *finder.Answers) { a.Start = n })
		}})
	}
	return kit.Page{Title: s.Say.T("ours.other-start"), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(120, 60), Views: numbers}}
}

func (s *questionScreen) View(f *kit.Frame) kit.View {
	question, answers := [questionCount]func() (string, []answer){s.cards, s.trump, s.queen, s.start, s.board}[s.number]()
	var tiles []kit.View
	for _, a := range answers {
		tiles = append(tiles, kit.Button{ID: "answer " + a.id, Body: captioned(a.picture, kit.Text{Text: a.label, Size: f.ByDevice(kit.Heading-2, kit.Body)}), Tap: func() { s.goOn(a.give) }})
	}
	if len(tiles) == 5 && !f.Narrow { // so that all are of one size
		tiles = append(tiles, kit.Space(0))
	}
	foot := kit.Row{
		kit.If(s.number == startQuestion, kit.Button{ID: "other start", Label: s.Say.T("ours.other-start"), Tap: func() { s.Push(kit.ScreenFunc(s.otherStart)) }}),
		kit.Button{ID: "not sure", Label: s.Say.T("ours.not-sure"), Quiet: true, Tap: func() { s.goOn(func(*finder.Answers) {}) }},
	}
	page := kit.Page{Title: s.Say.T("ours.question", "N", strconv.Itoa(s.number+1), "Of", strconv.Itoa(questionCount)), MaxWidth: 1200, NoScroll: true, Foot: foot}
	page.Body = kit.Column{kit.Text{Text: question, Size: f.ByDevice(kit.Title+4, kit.Body+2), Ink: chalk.Green}, kit.Fill{View: kit.Spread{Views: tiles, AspectRatio: f.ByDevice(1.1, 3)}}}
	return page
}

// captioned is a picture over its words, or in a low place beside them.
func captioned(picture, text kit.View) kit.View {
	return kit.Custom{FixedHeight: 120, Layout: func(f *kit.Frame, r kit.Rect) {
		if r.W > r.H*2 && text.Height(f, r.W) > 0 {
			picture.Draw(f, r.CutLeft(min(r.H*1.5, r.W*0.34), f.Gap))
			text.Draw(f, r)
			return
		}
		below := r.CutBottom(min(text.Height(f, r.W), r.H*0.66), 4)
		picture.Draw(f, r)
		text.Draw(f, below)
	}}
}
