package signup

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// question is a name that may stand for several people.
type question struct {
	name     string
	row      roster.Line // where it stands, if in a file
	known    []string    // whom it may mean
	mayBeNew bool        // it can also be taken as it is, for someone new
}

// whoScreen asks who is meant by a name: once, or for each row that has it.
type whoScreen struct {
	*services.App
	players   knownPlayers
	questions []question
	chosen    []string
	tags      []*kit.Field
	answer    func(names []string)
}

// askWho calls answer with a name for each question, after closing its screen. One that was not answered is empty.
func (c knownPlayers) askWho(questions []question, answer func(names []string)) {
	const longestTag = 40
	s := &whoScreen{App: c.App, players: c, questions: questions, chosen: make([]string, len(questions)), answer: answer}
	for i := range questions {
		field := c.NewField(kit.IndexedID("village", i), "", 1, longestTag, func(tag string) {
			if tag != "" {
				s.chosen[i] = ""
			}
		})
		field.Placeholder = c.Say.T("who.village")
		s.tags = append(s.tags, field)
	}
	s.tags[len(s.tags)-1].OnSubmit(s.done)
	c.Push(s)
}

func (s *whoScreen) bareName() string {
	bare, _ := nameparts.CutTag(s.questions[0].name)
	return bare
}

func (s *whoScreen) answers() []string {
	names := slices.Clone(s.chosen)
	for i, field := range s.tags {
		if tagged := nameparts.WithTag(s.bareName(), field.Value()); tagged != s.bareName() {
			names[i] = scoring.TidyName(tagged)
		}
	}
	return names
}

func (s *whoScreen) isAnswered() bool {
	return slices.ContainsFunc(s.answers(), func(name string) bool { return name != "" })
}

func (s *whoScreen) done() {
	if s.isAnswered() {
		s.Close(s)
		s.answer(s.answers())
	}
}

func (s *whoScreen) choose(i int, name string) {
	s.tags[i].SetText("")
	s.chosen[i] = name
	if len(s.questions) == 1 {
		s.done()
	}
}

// number gives those who have no answer yet the lowest numbers that nobody of their name has ever had.
func (s *whoScreen) number() {
	answers, next := s.answers(), 0
	for i, field := range s.tags {
		for answers[i] == "" {
			next++
			name := nameparts.WithTag(s.bareName(), strconv.Itoa(next))
			if !s.players.known.Has(name) && !slices.Contains(answers, name) && s.players.afterMerges(name)[0] == name {
				answers[i] = name
				field.SetText(strconv.Itoa(next))
			}
		}
	}
	s.done()
}

func (s *whoScreen) View(f *kit.Frame) kit.View {
	hint := s.Say.T("who.hint")
	if len(s.questions) > 1 && len(s.questions[0].known) == 0 {
		hint = s.Say.T("who.tell-apart")
	}
	body := kit.Column{kit.Text{Text: shortened(f, s.bareName(), kit.Heading, 1.6*min(f.W, 860)), Size: kit.Heading, Ink: chalk.Yellow}, kit.Note(hint)}
	for i, q := range s.questions {
		row := s.Say.T("who.row", "Row", strconv.Itoa(q.row.Row), "Text", roster.Excerpt(q.row.Text))
		body = append(body, kit.If(q.row.Row > 0, kit.Paragraph(row)), s.options(f, i), s.tags[i])
	}
	done := footButton("done", s.Say.T("app.done"), chalk.Yellow, nil)
	if s.isAnswered() {
		done.Tap = s.done
	}
	number := kit.Button{ID: "number", Label: s.Say.T("who.number"), IgnoreDoubleTap: true, Tap: s.number}
	return kit.Page{Title: s.Say.T("who.title"), Body: body, Foot: kit.Row{kit.If(len(s.questions) > 1, number), done}}
}

func (s *whoScreen) options(f *kit.Frame, i int) kit.View {
	q := s.questions[i]
	option := func(name, note string) kit.View {
		return kit.Button{ID: kit.IndexedID("is "+name, i), Label: name, Note: note, Selected: s.chosen[i] == name, IgnoreDoubleTap: true,
			Tap: func() { s.choose(i, name) }}
	}
	var options []kit.View
	for _, name := range q.known {
		options = append(options, option(name, s.Say.T("who.regular")))
	}
	if options == nil {
		return nil
	}
	return kit.Grid{MinWidth: gameview.NameTileWidth(f, false), Views: append(options, kit.If(q.mayBeNew, option(q.name, s.Say.T("who.new"))))}
}
