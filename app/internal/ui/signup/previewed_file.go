package signup

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// tab is one of the ways in which a preview shows a file. Its value is its button's ID.
type tab string

const (
	namesTab   tab = "names"
	figuresTab tab = "figures"
	cellsTab   tab = "table"
	sheetsTab  tab = "sheets"
	accentsTab tab = "accents"
)

// previewedFile is a file in a preview, with the tabs on which the user says where its names are and how they are spelt.
type previewedFile struct {
	*services.App
	findNames func(*roster.Sheet) roster.Choice
	changed   func(samePlaces bool) // samePlaces says that each name still stands where it did

	sheet           *roster.Sheet
	encodingSamples []encodingSample
	choice          roster.Choice
	chosen          bool            // the user has changed the columns or rows, so they are not looked for again
	list            roster.Roster   // what the choice gives
	answers         []roster.Answer // to where the names are, while the file leaves that open

	tab         tab
	firstColumn int // the leftmost in view
}

// encodingSample is how a few of the list's words read in one encoding.
type encodingSample struct {
	encoding roster.Encoding
	words    string
}

// open starts afresh on a sheet.
func (p *previewedFile) open(sheet *roster.Sheet) {
	p.sheet, p.choice, p.chosen, p.encodingSamples = sheet, p.findNames(sheet), false, nil
	for _, encoding := range sheet.Encodings() {
		p.encodingSamples = append(p.encodingSamples, encodingSample{encoding, sheet.Accents(encoding)})
	}
	p.pick(false)
	switch p.tab, p.firstColumn = namesTab, 0; {
	case len(p.list.Entries) > 0:
		p.firstColumn = slices.Min(p.choice.Columns())
	case p.answers == nil:
		p.tab = cellsTab
	}
}

// pick applies the choice again.
func (p *previewedFile) pick(samePlaces bool) {
	p.list, p.answers = p.sheet.Pick(p.choice), p.sheet.Answers(p.choice)
	p.changed(samePlaces)
}

func (p *previewedFile) tabButton(tab tab, label string) kit.View {
	return kit.Button{ID: string(tab), Label: label, Selected: p.tab == tab, Tap: func() { p.tab = tab }}
}

// page is a preview's own tabs and this file's, over the body of the one that is chosen.
func (p *previewedFile) page(f *kit.Frame, ownTabs []kit.View, ownBody func() kit.View, foot kit.View) kit.Page {
	say := p.Say
	tabs := kit.Grid{MinWidth: f.ByDevice(200, 96), Views: append(ownTabs,
		p.tabButton(cellsTab, say.T("preview.table")),
		kit.If(len(p.sheet.SheetNames()) > 1, p.tabButton(sheetsTab, say.T("preview.sheets"))),
		kit.If(len(p.encodingSamples) > 1, p.tabButton(accentsTab, say.T("preview.accents"))),
	)}
	var body kit.View
	switch {
	case p.tab == namesTab && p.answers != nil:
		body, foot = p.whichNames(), nil
	case p.tab == cellsTab:
		body = p.cellsView(f)
	case p.tab == sheetsTab:
		body = p.sheetsView(f)
	case p.tab == accentsTab:
		body = p.accentsView()
	default:
		body = ownBody()
	}
	return kit.Page{Title: say.T("preview.title"), MaxWidth: 1300, Body: kit.Column{tabs, body}, Foot: foot}
}

func (p *previewedFile) whichNames() kit.View {
	view := kit.Column{kit.Text{Text: p.Say.T("preview.which-names"), Size: kit.Heading}}
	for _, a := range p.answers {
		view = append(view, answerButton("names in "+a.ColumnsAsFlag(), a.Example, "", func() {
			p.choice, p.chosen = a.Choice, true
			p.pick(false)
		}))
	}
	return append(view, kit.Note(p.Say.T("preview.see-table")))
}

func answerButton(id, outcome, how string, tap func()) kit.View {
	lines := kit.Lines{kit.Text{Text: outcome, Ink: chalk.Yellow, Align: chalk.Left}, kit.If(how != "", kit.Note(words.Capital(how)))}
	return kit.Button{ID: id, Body: lines, IgnoreDoubleTap: true, Tap: tap}
}

func (p *previewedFile) showNames() {
	p.tab = namesTab
	p.ScrollTo(0)
}

func (p *previewedFile) accentsView() kit.View {
	view := kit.Column{kit.Note(p.Say.T("preview.accents-hint"))}
	for _, s := range p.encodingSamples {
		view = append(view, kit.Button{ID: string(s.encoding), Label: s.words, Note: s.encoding.Title(), Selected: s.encoding == p.sheet.Encoding,
			Tap: func() { p.readIn(s.encoding) }})
	}
	return view
}

func (p *previewedFile) readIn(encoding roster.Encoding) {
	p.sheet = p.sheet.InEncoding(encoding)
	if !p.chosen { // a heading may only now be legible
		p.choice = p.findNames(p.sheet)
	}
	p.pick(true)
	p.tab = namesTab
}

func (p *previewedFile) sheetsView(f *kit.Frame) kit.View {
	sheets := p.sheet.SheetNames()
	return kit.Column{kit.Note(p.Say.T("preview.sheets-hint")), nameTiles(f, len(sheets), false, func(i int, shorten func(string) string) kit.View {
		return kit.Button{ID: kit.IndexedID("sheet", i+1), Label: shorten(sheets[i]), Selected: i == p.sheet.Index, Tap: func() {
			if sheet, err := p.sheet.SheetAt(i); p.CheckRead("read a sheet", err) {
				p.open(sheet)
			}
		}}
	})}
}

// hintsFor points to the tabs on which a list's doubts are settled.
func (p *previewedFile) hintsFor(list roster.Roster) (hints string) {
	if len(list.Skipped) > 0 {
		hints += " " + p.Say.T("preview.see-table")
	}
	if list.Has(roster.OddAccents) && len(p.encodingSamples) > 1 {
		hints += " " + p.Say.T("preview.see-accents")
	}
	return hints
}

// fewRemarks is how many of each kind are shown, so that the names stay near. The sheet shows every row.
const fewRemarks = 3

// remarks is a paragraph of small lines, or nil if there are none.
func remarks(ink chalk.Ink, lines ...string) kit.View {
	var paragraph kit.Lines
	for _, line := range lines {
		paragraph = append(paragraph, kit.Text{Text: words.Capital(line), Size: kit.Small, Ink: ink, Align: chalk.Left})
	}
	return kit.If(paragraph != nil, paragraph)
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
