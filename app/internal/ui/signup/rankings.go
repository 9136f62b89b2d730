package signup

import (
	"slices"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/lists/writtendate"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
	"couillon/scoring/season"
)

// ReadRankings asks for a ranking file and previews the evenings in it. They are handed to add,
// which reports whether it kept them. The preview then closes, unless the file has further sheets.
func ReadRankings(a *services.App, add func([]season.Evening) bool) {
	openSheet(a, func(sheet *roster.Sheet) {
		p := &rankingPreview{App: a, players: loadKnownPlayers(a), add: add, addedSheets: map[int]bool{}}
		p.name, p.date = a.NewField("evening name", "", 1, scoring.MaxNameLength, nil), a.NewField("evening date", "", 1, longestDate, nil)
		p.name.Placeholder, p.date.Placeholder = a.Say.T("rankings.name"), a.Say.T("rankings.date")
		p.file = &previewedFile{App: a, findNames: rankings.FindNames, changed: p.fileChanged}
		p.file.open(sheet)
		a.Push(p)
	})
}

const longestDate = 40

// rankingPreview shows the evenings of a file before any is used, and asks how to read it if its headings do not say.
type rankingPreview struct {
	*services.App
	players     knownPlayers
	add         func([]season.Evening) bool
	file        *previewedFile
	addedSheets map[int]bool

	sheet      *rankings.Sheet
	answers    []rankings.Answer // several, until the user has said how to read the file
	allAnswers []rankings.Answer // those on the tab of the figures
	choice     rankings.Choice
	chosen     bool                   // the user has made the choice, so it stays when rows are left out
	renamed    map[roster.Spot]string // the people whom the user has identified
	name, date *kit.Field             // of a lone evening
	suggested  [2]string              // what the file gave those two fields

	reading   rankings.Reading
	questions []namesInDoubt
	proposals map[string]string // the regular whom a new name seems to mean
}

// namesInDoubt is the places where one name stands, about which the user can be asked.
type namesInDoubt struct {
	names     []roster.Name
	lookalike string // if set, they are all one person, and it is no fault to leave the name as it is
}

func (p *rankingPreview) fileChanged(samePlaces bool) {
	if !samePlaces {
		p.chosen, p.renamed = false, map[roster.Spot]string{}
	}
	p.sheet = rankings.NewSheet(p.file.sheet, p.file.choice)
	if !p.chosen {
		p.answers = p.sheet.Answers(rankings.Choice{})
		p.choice = p.answers[0].Choice
	}
	p.read()
}

func (p *rankingPreview) choose(c rankings.Choice) {
	p.choice, p.chosen, p.answers = c, true, nil
	p.read()
}

func (p *rankingPreview) isUnanswered() bool { return len(p.answers) > 1 }

func (p *rankingPreview) read() {
	p.reading = p.sheet.Read(p.choice, p.players.known, p.renamed)
	p.findQuestions()
	p.proposals = p.players.proposals(p.renamed, p.reading.Sources...)
	if len(p.reading.Evenings) != 1 {
		return
	}
	name, date := p.reading.Evenings[0].Name, rankings.DateInWords(p.Say, p.reading.Evenings[0].Date)
	if sheets := p.file.sheet.SheetNames(); name == "" && date == "" && len(sheets) > 1 {
		name = sheets[p.file.sheet.Index]
	}
	if suggested := [2]string{name, date}; suggested != p.suggested {
		p.suggested = suggested
		p.name.SetText(name)
		p.date.SetText(date)
	}
}

// findQuestions finds the namesakes, and the new names that look like a regular's.
func (p *rankingPreview) findQuestions() {
	var texts []string
	spots, twice := map[string][]roster.Name{}, map[string]bool{}
	for _, sources := range p.reading.Sources {
		for _, name := range sources {
			key := scoring.NameKey(name.Text)
			if spots[key] == nil {
				texts = append(texts, name.Text)
			}
			if !slices.Contains(spots[key], name) {
				spots[key] = append(spots[key], name)
			}
		}
	}
	for _, fault := range p.reading.Faults {
		if fault.Kind == rankings.SameName {
			twice[scoring.NameKey(fault.Name)] = true
		}
	}
	p.questions = nil
	for i, merged := range p.players.afterMerges(texts...) {
		names := spots[scoring.NameKey(texts[i])]
		unsure := slices.DeleteFunc(slices.Clone(names), func(n roster.Name) bool { return !n.Ambiguous })
		switch lookalike := p.players.lookalike(texts[i]); {
		case twice[scoring.NameKey(texts[i])]:
			p.questions = append(p.questions, namesInDoubt{names: names})
		case p.players.isMergedBeyondDoubt(texts[i], merged): // the store gives it to that player
		case len(unsure) > 0:
			p.questions = append(p.questions, namesInDoubt{names: unsure})
		case lookalike != "" && p.renamed[names[0].Spot()] == "":
			p.questions = append(p.questions, namesInDoubt{names, lookalike})
		}
	}
}

func (p *rankingPreview) ask(q namesInDoubt) {
	if q.lookalike == "" {
		p.players.askAboutRows(p.file.sheet, q.names, p.renamed, p.read)
		return
	}
	p.players.askWho([]question{p.players.question(q.names[0].Text)}, func(answers []string) {
		for _, name := range q.names {
			p.renamed[name.Spot()] = answers[0]
		}
		p.read()
	})
}

func (p *rankingPreview) acceptProposals() {
	accept(p.proposals, slices.Concat(p.reading.Sources...), p.renamed)
	p.read()
}

func (p *rankingPreview) dropFaults() {
	for _, fault := range p.reading.Faults {
		if fault.Row > 0 {
			p.file.choice.LeftOut[fault.Row], p.file.chosen = true, true
		}
	}
	p.chosen = true // the rows that remain must be read as they were shown
	p.file.pick(true)
}

// typedDate is the date of a lone evening. It is not ok if what is typed is no date.
func (p *rankingPreview) typedDate() (date string, ok bool) {
	date = writtendate.In(p.date.Value(), false)
	return date, date != "" || p.date.Value() == "" || len(p.reading.Evenings) != 1
}

func (p *rankingPreview) addEvenings() {
	evenings := slices.Clone(p.reading.Evenings)
	if len(evenings) == 1 {
		evenings[0].Name = p.name.Value()
		evenings[0].Date, _ = p.typedDate() // the button is out of use while it is wrong
	}
	if !p.add(evenings) {
		return
	}
	p.addedSheets[p.file.sheet.Index] = true
	if len(p.addedSheets) >= len(p.file.sheet.SheetNames()) {
		p.Close(p)
		return
	}
	p.players, p.file.tab = loadKnownPlayers(p.App), sheetsTab
	p.ScrollTo(0)
}
