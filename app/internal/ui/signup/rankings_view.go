package signup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

func (p *rankingPreview) View(f *kit.Frame) kit.View {
	others := kit.Button{ID: string(figuresTab), Label: p.Say.T("rankings.figures-tab"), Selected: p.file.tab == figuresTab, Tap: func() {
		p.file.tab, p.allAnswers = figuresTab, p.sheet.AllAnswers()
	}}
	return p.file.page(f, []kit.View{p.file.tabButton(namesTab, p.Say.T("rankings.evenings-tab")), others}, func() kit.View {
		switch {
		case p.file.tab == figuresTab:
			return p.whichReading(p.allAnswers)
		case p.isUnanswered():
			return p.whichReading(p.answers)
		}
		return kit.Column{p.remarks(), p.monthFirstSwitch(), p.questionButtons(f), p.eveningsView(f)}
	}, p.foot())
}

func (p *rankingPreview) whichReading(answers []rankings.Answer) kit.View {
	if answers == nil {
		return p.remarks()
	}
	view := kit.Column{kit.Text{Text: p.Say.T("rankings.which"), Size: kit.Heading}}
	for _, a := range answers {
		view = append(view, answerButton(fmt.Sprint(a.Layout, " ", a.Figures, " ", a.Columns), a.Outcome(p.Say), a.Explain(p.Say), func() {
			p.choose(a.Choice)
			p.file.showNames()
		}))
	}
	return view
}

func (p *rankingPreview) monthFirstSwitch() kit.View {
	turned := p.choice
	turned.MonthFirst = !turned.MonthFirst
	return kit.If(p.choice.MonthFirst || p.reading.Has(rankings.DateOrder),
		kit.Button{ID: "month first", Label: p.Say.T("rankings.month-first"), Size: kit.Small, Selected: p.choice.MonthFirst, Tap: func() { p.choose(turned) }})
}

func (p *rankingPreview) foot() kit.View {
	say, faults := p.Say, p.reading.Faults
	namesakes := slices.IndexFunc(p.questions, func(q namesInDoubt) bool { return q.lookalike == "" })
	switch {
	case p.addedSheets[p.file.sheet.Index]:
		done := footButton("done", say.T("app.done"), chalk.Yellow, func() { p.Close(p) })
		done.Note = say.T("rankings.sheet-added")
		return done
	case p.isUnanswered(), p.file.tab == figuresTab:
		return nil
	case (faults != nil || namesakes >= 0) && p.file.tab != namesTab:
		return faultButton("see faults", say.T("preview.see-faults"), p.file.showNames)
	}
	var mends kit.Row
	if slices.ContainsFunc(faults, func(fault rankings.Remark) bool { return fault.Row > 0 }) {
		mends = append(mends, faultButton("drop faults", say.T("rankings.drop-faults"), p.dropFaults))
	}
	if namesakes >= 0 {
		mends = append(mends, whoButton(say, func() { p.ask(p.questions[namesakes]) }))
	}
	if mends != nil {
		return mends
	}
	add := footButton("add these", say.N("rankings.add", len(p.reading.Evenings)), chalk.Yellow, nil)
	if _, ok := p.typedDate(); ok && faults == nil {
		add.Tap = p.addEvenings
	}
	return withProposals(say, p.proposals, p.acceptProposals, add)
}

func (p *rankingPreview) remarks() kit.View {
	say, r := p.Say, p.reading
	r.Remarks = slices.DeleteFunc(slices.Clone(r.Remarks), func(remark rankings.Remark) bool { return remark.Kind == rankings.WhichOne }) // those are asked
	return kit.Column{
		remarks(chalk.Red, roster.FirstFew(say, r.Faults, fewRemarks)...), kit.If(p.choice.Columns != nil, remarks(chalk.White, p.choice.Explain(say))),
		remarks(chalk.Yellow, r.DoubtsInWords(say, fewRemarks)...), remarks(chalk.White, r.Names.LeftOutInWords(say, fewRemarks)...),
		kit.Note(say.T("rankings.hint") + p.file.hintsFor(r.Names)),
	}
}

func (p *rankingPreview) questionButtons(f *kit.Frame) kit.View {
	return kit.If(p.questions != nil, nameTiles(f, len(p.questions), true, func(i int, shorten func(string) string) kit.View {
		q := p.questions[i]
		b := kit.Button{ID: "read " + q.names[0].Text, Label: shorten(q.names[0].Text), Note: p.Say.T("preview.fault.which-one"), Ink: chalk.Red,
			Tap: func() { p.ask(q) }}
		if q.lookalike != "" {
			b.Note, b.Ink = p.Say.T("preview.lookalike", "Name", roster.Excerpt(q.lookalike)), chalk.Yellow
		}
		return b
	}))
}

func (p *rankingPreview) eveningsView(f *kit.Frame) kit.View {
	var view kit.Column
	if len(p.reading.Evenings) == 1 {
		_, ok := p.typedDate()
		return kit.Column{
			kit.Grid{MinWidth: 320, Views: []kit.View{p.name, p.date}},
			kit.If(!ok, remarks(chalk.Red, p.Say.T("rankings.bad-date"))), placingsView(f, p.reading.Evenings[0]),
		}
	}
	for i, evening := range p.reading.Evenings {
		label := words.Join(evening.Name, words.Capital(rankings.DateInWords(p.Say, evening.Date)))
		view = append(view, kit.Section(cmp.Or(label, strconv.Itoa(i+1))), placingsView(f, evening))
	}
	return view
}

func placingsView(f *kit.Frame, evening season.Evening) kit.View {
	return kit.Tiles{Count: len(evening.Placings), MinWidth: f.ByDevice(380, 240), TileHeight: chalk.Leading * f.TextSize(kit.Body), Tile: func(i int) kit.View {
		placing := evening.Placings[i]
		name := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			kit.Text{Text: shortened(f, placing.Name, kit.Small, r.W), Align: chalk.Left, OneLine: true}.Draw(f, r)
		}}
		place := kit.Text{Text: strconv.Itoa(placing.Place), Ink: chalk.Yellow, Align: chalk.Right, OneLine: true}
		return kit.Row{kit.Fixed{Width: f.ByDevice(52, 40), View: place}, name}
	}}
}
