package signup

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func (p *rosterPreview) View(f *kit.Frame) kit.View {
	tabs := []kit.View{p.file.tabButton(namesTab, p.Say.T("preview.names"))}
	return p.file.page(f, tabs, func() kit.View { return kit.Column{p.offers(f), p.remarks(), p.tiles(f)} }, p.foot())
}

func (p *rosterPreview) faults() (faults []*roster.Error) {
	for _, r := range p.rows {
		if r.fault != nil {
			faults = append(faults, r.fault)
		}
	}
	return faults
}

// foot adds the names, once none is at fault. Nobody is left out without having been shown in red.
func (p *rosterPreview) foot() kit.View {
	say := p.Say
	if p.faults() == nil {
		var entrants []tournament.Entrant
		for _, r := range p.rows {
			if r.wanted {
				entrants = append(entrants, r.entrant())
			}
		}
		return withProposals(say, p.proposals, p.acceptProposals, p.door.addButton(p, entrants))
	}
	if p.file.tab != namesTab {
		return faultButton("see faults", say.T("preview.see-faults"), p.file.showNames)
	}
	drop := faultButton("drop faults", say.T("preview.drop-faults"), p.dropFaults)
	i := slices.IndexFunc(p.rows, func(r previewRow) bool { return r.fault != nil && p.nameInDoubt(r) != "" })
	if i < 0 {
		return drop
	}
	drop.Primary = false
	return kit.Row{drop, whoButton(say, func() { p.askAbout(p.nameInDoubt(p.rows[i])) })}
}

func faultButton(id, label string, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Ink: chalk.Red, Primary: true, IgnoreDoubleTap: true, Tap: tap}
}

func whoButton(say *words.Words, tap func()) kit.View {
	return kit.Button{ID: "tell apart", Label: say.T("preview.tell-apart"), Ink: chalk.Yellow, Primary: true, IgnoreDoubleTap: true, Tap: tap}
}

// offers is a switch for each column that says who is present or has paid.
func (p *rosterPreview) offers(f *kit.Frame) kit.View {
	var switches []kit.View
	for _, t := range p.ticks {
		id := string(t.Question)
		if first := slices.IndexFunc(p.ticks, func(other roster.Ticks) bool { return other.Question == t.Question }); p.ticks[first].Column != t.Column {
			id = kit.IndexedID(id, t.Column+1)
		}
		on, ink := p.applied[t.Question] == t.Column+1, chalk.White
		if on {
			ink = chalk.Green
		}
		switches = append(switches, kit.Button{
			ID: id, Label: p.Say.T("preview.ticks." + string(t.Question)), Ink: ink, IgnoreDoubleTap: true,
			Note:     p.Say.T("preview.ticked", "Heading", roster.Excerpt(t.Heading), "Count", strconv.Itoa(len(t.Ticked)), "All", strconv.Itoa(t.Rows)),
			Selected: on, Tap: func() { p.toggleTicks(t) },
		})
	}
	return kit.If(switches != nil, kit.Grid{MinWidth: f.ByDevice(400, 280), Views: switches})
}

// unclearTick is a cell of an applied column that says neither yes nor no.
type unclearTick roster.Line

func (u unclearTick) Explain(say *words.Words) string {
	return say.T("preview.unclear-tick", "Row", strconv.Itoa(u.Row), "Text", roster.Excerpt(u.Text))
}

// remarks says what is wrong, what is doubtful and what was left out, and what to do about it.
func (p *rosterPreview) remarks() kit.View {
	say, faults := p.Say, p.faults()
	var unclear []unclearTick
	for _, t := range p.ticks {
		for _, line := range t.Unclear {
			if p.applied[t.Question] == t.Column+1 {
				unclear = append(unclear, unclearTick(line))
			}
		}
	}
	// The tiles show couples and tags as they will be added, which is clearer than a sentence on each.
	shown := p.list
	shown.Doubts = slices.DeleteFunc(slices.Clone(shown.Doubts), func(d roster.Doubt) bool { return d.Kind == roster.Couple || d.Kind == roster.ToldApart })

	hint := say.T("preview.hint") + p.file.hintsFor(p.list)
	if len(p.list.Entries) == 0 {
		hint = say.T("preview.see-table")
	} else if faults != nil {
		hint = say.T("preview.faults-hint")
	}
	return kit.Column{
		remarks(chalk.Red, roster.FirstFew(say, faults, fewRemarks)...),
		remarks(chalk.Yellow, append(shown.DoubtsInWords(say, fewRemarks), roster.FirstFew(say, unclear, fewRemarks)...)...),
		remarks(chalk.White, p.list.LeftOutInWords(say, fewRemarks)...),
		kit.Note(hint),
	}
}

// tiles is a button for each entry. A tap leaves it out, takes it back, or asks who is meant.
func (p *rosterPreview) tiles(f *kit.Frame) kit.View {
	firstWith := map[string]int{}
	for i, r := range slices.Backward(p.rows) {
		firstWith[r.Entrant().String()] = i
	}
	return nameTiles(f, len(p.rows), p.file.choice.Pairs, func(i int, shorten func(string) string) kit.View {
		r := p.rows[i]
		text := r.Entrant().String()
		b := kit.Button{ID: "read " + text, Label: shorten(text), IgnoreDoubleTap: true, Tap: func() { p.toggle(r) }}
		if firstWith[text] != i {
			b.ID = kit.IndexedID(b.ID, i)
		}
		b.Note, b.Ink = p.noteOn(r)
		b.Quiet = !r.wanted
		if name := p.nameInDoubt(r); name != "" {
			b.Tap = func() { p.askAbout(name) }
		} else if r.arrival == organiser.AlreadyListed {
			b.Tap = nil
		}
		return b
	})
}

// noteOn says what will become of a row, if that is not plain.
func (p *rosterPreview) noteOn(r previewRow) (string, chalk.Ink) {
	say := p.Say
	switch {
	case r.arrival == organiser.AlreadyListed:
		return say.T("preview.already"), chalk.White
	case !r.wanted && r.arrival == organiser.ComesBack:
		return say.T("signup.tap-if-back"), chalk.Grey
	case !r.wanted && r.absent:
		return say.T("preview.absent"), chalk.Grey
	case !r.wanted:
		return say.T("preview.left-out"), chalk.Grey
	case r.fault != nil:
		return say.T("preview.fault." + string(r.fault.Cause)), chalk.Red
	case r.lookalike != "":
		return say.T("preview.lookalike", "Name", roster.Excerpt(r.lookalike)), chalk.Yellow
	case r.Name.LooksOdd || r.Partner.LooksOdd:
		return say.T("preview.doubtful"), chalk.Yellow
	case r.arrival == organiser.ComesBack:
		return say.T("signup.is-back"), chalk.Green
	case r.mergedFrom != "":
		return say.T("preview.merged", "Name", roster.Excerpt(r.mergedFrom)), chalk.White
	}
	var notes []string
	if r.Pair && !p.file.choice.Pairs {
		notes = append(notes, say.T("preview.couple"))
	}
	if r.paid {
		notes = append(notes, say.T("signup.paid"))
	}
	return words.Join(notes...), chalk.White
}
