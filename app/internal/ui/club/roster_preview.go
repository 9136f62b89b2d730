package club

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/roster"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// previewTab is one of the ways in which the preview shows a list.
type previewTab int

const (
	namesTab previewTab = iota
	tableTab
	accentsTab
)

// rosterPreview shows what was read from a list before any of it is used, and lets the user overrule each guess.
type rosterPreview struct {
	*services.App
	entered   map[string]bool // the keys of the names that are in the tournament already
	addButton func([]tournament.Entrant) kit.View

	table     *roster.Table
	spellings []spelling
	choice    roster.Choice
	chosen    bool // the user has changed the columns or rows, so no new guess may replace them
	list      roster.Roster
	unwanted  map[entryPlace]bool
	wanted    []roster.Entry
	faults    map[roster.Entry]*roster.Error // of those wanted

	tab         previewTab
	firstColumn int // the leftmost in view
}

// entryPlace is where an entry starts in the table, which stays the same in another encoding.
type entryPlace struct{ row, nth int }

func placeOf(e roster.Entry) entryPlace { return entryPlace{e.Name.Row, e.Name.Place} }

// spelling is how a few of the list's words read in one encoding.
type spelling struct {
	encoding roster.Encoding
	words    string
}

func newRosterPreview(a *services.App, table *roster.Table, pairs bool, entered map[string]bool, addButton func([]tournament.Entrant) kit.View) *rosterPreview {
	p := &rosterPreview{App: a, entered: entered, addButton: addButton, table: table, choice: table.Guess(pairs), unwanted: map[entryPlace]bool{}}
	for _, encoding := range table.Encodings() {
		p.spellings = append(p.spellings, spelling{encoding, table.Accents(encoding)})
	}
	p.pick()
	if len(p.list.Entries) == 0 {
		p.tab = tableTab
	} else {
		p.firstColumn = slices.Min(p.choice.Columns())
	}
	return p
}

// pick applies the choice again.
func (p *rosterPreview) pick() {
	p.list = p.table.Pick(p.choice)
	p.check()
}

// check works out who would be added, and which of them cannot be.
func (p *rosterPreview) check() {
	p.wanted = slices.DeleteFunc(slices.Clone(p.list.Entries), func(e roster.Entry) bool { return p.isEntered(e) || p.unwanted[placeOf(e)] })
	p.faults = map[roster.Entry]*roster.Error{}
	for i, fault := range roster.Faults(p.wanted) {
		if fault != nil {
			p.faults[p.wanted[i]] = fault
		}
	}
}

func (p *rosterPreview) isEntered(e roster.Entry) bool {
	return slices.ContainsFunc(e.Entrant().Names(), func(name string) bool { return p.entered[scoring.NameKey(name)] })
}

func (p *rosterPreview) View(f *kit.Frame) kit.View {
	body := kit.Column{p.tabs()}
	switch p.tab {
	case namesTab:
		body = append(body, p.remarks(), p.nameTiles(f))
	case tableTab:
		body = append(body, p.tableView(f))
	case accentsTab:
		body = append(body, p.accentsView())
	}
	return kit.Page{Title: p.Say.T("preview.title"), MaxWidth: 1300, Body: body, Foot: p.foot()}
}

func (p *rosterPreview) tabs() kit.View {
	tab := func(tab previewTab, id, label string) kit.View {
		return kit.Button{ID: id, Label: label, Selected: p.tab == tab, Tap: func() { p.tab = tab }}
	}
	say := p.Say
	return kit.Row{
		tab(namesTab, "names", say.T("preview.names")),
		tab(tableTab, "table", say.T("preview.table")),
		kit.If(len(p.spellings) > 1, tab(accentsTab, "accents", say.T("preview.accents"))),
	}
}

// foot adds the names, once none is at fault. Nobody is left out without having been shown in red.
func (p *rosterPreview) foot() kit.View {
	say := p.Say
	switch {
	case len(p.faults) > 0 && p.tab == namesTab:
		return kit.Button{ID: "drop faults", Label: say.T("preview.drop-faults"), Ink: chalk.Red, Primary: true, IgnoreDoubleTap: true, Tap: p.dropFaults}
	case len(p.faults) > 0:
		return kit.Button{ID: "see faults", Label: say.T("preview.see-faults"), Ink: chalk.Red, Primary: true, IgnoreDoubleTap: true, Tap: func() {
			p.tab = namesTab
			p.ScrollTo(0)
		}}
	}
	var entrants []tournament.Entrant
	for _, e := range p.wanted {
		entrants = append(entrants, e.Entrant())
	}
	return p.addButton(entrants)
}

func (p *rosterPreview) dropFaults() {
	for e := range p.faults {
		p.unwanted[placeOf(e)] = true
	}
	p.check()
}

// remarks says what is wrong, what is doubtful and what was left out, and what to do about it.
func (p *rosterPreview) remarks() kit.View {
	const few = 3 // of each kind, so that the names stay near; the table shows every row
	say := p.Say
	var remarks kit.Column
	add := func(ink chalk.Ink, lines ...string) {
		var paragraph kit.Lines
		for _, line := range lines {
			paragraph = append(paragraph, kit.Text{Text: words.Capital(line), Size: kit.Small, Ink: ink, Align: chalk.Left})
		}
		remarks = append(remarks, kit.If(paragraph != nil, paragraph))
	}
	var faults []*roster.Error
	for _, e := range p.wanted {
		if p.faults[e] != nil {
			faults = append(faults, p.faults[e])
		}
	}
	add(chalk.Red, roster.FirstFew(say, faults, few)...)
	add(chalk.Yellow, p.list.DoubtsInWords(say, few)...)
	add(chalk.White, p.list.LeftOutInWords(say, few)...)

	hint := say.T("preview.hint")
	switch {
	case len(p.list.Entries) == 0:
		hint = say.T("preview.see-table")
	case faults != nil:
		hint = say.T("preview.faults-hint")
	case p.list.DoubtsColumns() || p.list.Skipped != nil:
		hint += " " + say.T("preview.see-table")
	}
	if p.list.Has(roster.GuessedEncoding) && len(p.spellings) > 1 {
		hint += " " + say.T("preview.see-accents")
	}
	return append(remarks, kit.Note(hint))
}

// nameTiles is a button for each entry. A tap leaves it out, or takes it back.
func (p *rosterPreview) nameTiles(f *kit.Frame) kit.View {
	say, least := p.Say, nameWidth(f)
	if p.choice.Pairs {
		least *= 1.5
	}
	firstWith := map[string]int{}
	for i, e := range slices.Backward(p.list.Entries) {
		firstWith[e.Entrant().String()] = i
	}
	return kit.Tiles{Count: len(p.list.Entries), MinWidth: least, TileHeight: nameHeight(f), Tile: func(i int) kit.View {
		e := p.list.Entries[i]
		text := e.Entrant().String()
		b := kit.Button{ID: "read " + text, Label: shortened(f, text, kit.Body, 1.6*min(least, f.W-60)), IgnoreDoubleTap: true, Tap: func() {
			p.unwanted[placeOf(e)] = !p.unwanted[placeOf(e)]
			p.check()
		}}
		if firstWith[text] != i {
			b.ID = kit.IndexedID(b.ID, i)
		}
		switch {
		case p.isEntered(e):
			b.Note, b.Tap = say.T("preview.already"), nil
		case p.unwanted[placeOf(e)]:
			b.Note, b.Ink, b.Quiet = say.T("preview.left-out"), chalk.Grey, true
		case p.faults[e] != nil:
			b.Note, b.Ink = say.T("preview.fault."+string(p.faults[e].Cause)), chalk.Red
		case e.Name.Doubtful || e.Partner.Doubtful:
			b.Note, b.Ink = say.T("preview.doubtful"), chalk.Yellow
		}
		return b
	}}
}

func (p *rosterPreview) accentsView() kit.View {
	view := kit.Column{kit.Note(p.Say.T("preview.accents-hint"))}
	for _, s := range p.spellings {
		view = append(view, kit.Button{ID: string(s.encoding), Label: s.words, Note: s.encoding.Title(), Selected: s.encoding == p.table.Encoding,
			Tap: func() { p.readIn(s.encoding) }})
	}
	return view
}

func (p *rosterPreview) readIn(encoding roster.Encoding) {
	p.table = p.table.In(encoding)
	if !p.chosen { // a heading may only now be legible
		p.choice = p.table.Guess(p.choice.Pairs)
	}
	p.pick()
	p.tab = namesTab
}

// shortened is as much of a text as fits a width on one line.
func shortened(f *kit.Frame, text string, size, width float32) string {
	const longest = 100 // more never fits, and would be slow to measure
	runes := []rune(text)
	if len(runes) <= longest && (kit.Text{Text: text, Size: size}).Width(f) <= width {
		return text
	}
	runes = runes[:min(len(runes), longest)]
	for len(runes) > 1 && (kit.Text{Text: string(runes) + "…", Size: size}).Width(f) > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}
