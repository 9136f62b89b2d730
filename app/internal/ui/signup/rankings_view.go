package signup

import (
	"cmp"
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/rankings"
	"couillon/app/internal/roster"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

func (p *rankingPreview) View(f *kit.Frame) kit.View {
	tabs := []kit.View{p.file.tabButton(namesTab, p.Say.T("rankings.evenings-tab")), p.file.tabButton(figuresTab, p.Say.T("rankings.figures-tab"))}
	return p.file.page(f, tabs, func() kit.View {
		if p.file.tab == figuresTab {
			return p.figuresView(f)
		}
		return kit.Column{p.remarks(), p.questionButtons(f), p.eveningsView(f)}
	}, p.foot())
}

func (p *rankingPreview) foot() kit.View {
	say, faults := p.Say, p.reading.Faults
	namesakes := slices.IndexFunc(p.questions, func(q namesInDoubt) bool { return q.lookalike == "" })
	switch {
	case p.addedSheets[p.file.table.Sheet]:
		done := footButton("done", say.T("app.done"), chalk.Yellow, func() { p.Close(p) })
		done.Note = say.T("rankings.sheet-added")
		return done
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
	how, ink := []string{p.choice.Explain(say)}, chalk.White
	if p.choice.Columns == nil {
		how = nil
	} else if p.choice.Guessed {
		ink = chalk.Yellow
	}
	r.Remarks = slices.DeleteFunc(slices.Clone(r.Remarks), func(remark rankings.Remark) bool { return remark.Kind == rankings.WhichOne }) // those are asked
	return kit.Column{
		remarks(chalk.Red, roster.FirstFew(say, r.Faults, fewRemarks)...), remarks(ink, how...),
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

// figuresView is where the user says how the file is arranged.
func (p *rankingPreview) figuresView(f *kit.Frame) kit.View {
	say, c, table := p.Say, p.choice, p.file.table
	option := func(id, key string, selected bool, choice func() rankings.Choice) kit.View {
		return kit.Button{ID: id, Label: words.Capital(say.T(key)), Size: kit.Small + 2, Selected: selected, Tap: func() { p.choose(choice()) }}
	}
	var layouts, kinds []kit.View
	for _, layout := range rankings.Layouts() {
		layouts = append(layouts, option("layout "+string(layout), "rankings.layout."+string(layout), c.Layout == layout,
			func() rankings.Choice { return rankings.GuessAs(table, c.Names, layout) }))
	}
	for _, figures := range rankings.KindsOfFigures() {
		kinds = append(kinds, option("figures "+string(figures), "rankings.figures."+string(figures), c.Figures == figures,
			func() rankings.Choice { return c.WithFigures(table, figures) }))
	}
	view := kit.Column{
		kit.Section(say.T("rankings.file-holds")), kit.Grid{MinWidth: 280, Views: layouts},
		kit.Section(say.T("rankings.figures-are")), kit.Grid{MinWidth: 280, Views: kinds},
		kit.Section(say.T("rankings.figures-in")), p.columnButtons(f, "figures in", c.Columns, c.ToggleColumn),
	}
	if c.Layout == rankings.RowPerResult {
		view = append(view, kit.Section(say.T("rankings.evening-in")), p.columnButtons(f, "evening in", c.EveningColumns, c.ToggleEveningColumn))
	}
	if c.MonthFirst || p.reading.Has(rankings.DateOrder) {
		turned := c
		turned.MonthFirst = !c.MonthFirst
		view = append(view, option("month first", "rankings.month-first", c.MonthFirst, func() rankings.Choice { return turned }))
	}
	return view
}

func (p *rankingPreview) columnButtons(f *kit.Frame, id string, ticked []int, toggled func(column int) rankings.Choice) kit.View {
	return nameTiles(f, len(p.columns), false, func(i int, shorten func(string) string) kit.View {
		column := p.columns[i]
		return kit.Button{
			ID: kit.IndexedID(id, column.Index+1), Label: shorten(cmp.Or(column.Heading, column.Example+"…")), Note: column.Label(p.Say),
			Selected: slices.Contains(ticked, column.Index), IgnoreDoubleTap: true, Tap: func() { p.choose(toggled(column.Index)) },
		}
	})
}
