package signup

import (
	"cmp"
	"slices"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// rosterPreview shows what was read from a list of players before any of it is used, and lets the user change how it is read.
type rosterPreview struct {
	*services.App
	door    *Door
	players knownPlayers
	listed  organiser.EntrantIndex
	file    *previewedFile

	// What the user has said.
	taken   map[roster.Spot]bool    // of an entry: to take it or leave it out, whatever else holds
	renamed map[roster.Spot]string  // of a name: who is meant
	applied map[roster.Question]int // the column that answers it, from 1

	// What follows from that.
	list      roster.Roster
	ticks     []roster.Ticks
	rows      []previewRow      // one for each entry
	proposals map[string]string // the regular whom a new name seems to mean
}

// previewRow is an entry, and what will become of it.
type previewRow struct {
	roster.Entry
	arrival      organiser.Arrival
	absent, paid bool
	wanted       bool
	fault        *roster.Error // only if it is wanted
	mergedFrom   string        // the name as written, if it enters as another player
	lookalike    string        // a regular whose name differs from this new one by its spelling or a tag
}

func (r previewRow) entrant() tournament.Entrant {
	n := r.Entrant()
	n.Paid = r.paid
	return n
}

func (d *Door) preview(sheet *roster.Sheet) {
	p := &rosterPreview{App: d.App, door: d, players: d.knownPlayers(), listed: organiser.IndexEntrants(&d.desk.Evening)}
	p.file = &previewedFile{App: d.App, findNames: func(s *roster.Sheet) roster.Choice { return s.FindNames(d.desk.Pairs) }, changed: p.fileChanged}
	p.file.open(sheet)
	d.Push(p)
}

func (p *rosterPreview) fileChanged(samePlaces bool) {
	if !samePlaces {
		p.taken, p.renamed, p.applied = map[roster.Spot]bool{}, map[roster.Spot]string{}, map[roster.Question]int{}
	}
	p.list = p.file.sheet.TellApart(p.file.list, p.file.choice, p.players.known)
	p.ticks = p.file.sheet.TickColumns(p.file.choice, p.list.Entries)
	p.list.Unused = slices.DeleteFunc(p.list.Unused, func(c roster.Column) bool {
		return slices.ContainsFunc(p.ticks, func(t roster.Ticks) bool { return t.Column == c.Index })
	})
	p.check()
}

// check works out who would be added, and which of them cannot be.
func (p *rosterPreview) check() {
	p.identify()
	present, paid := p.ticksFor(roster.Present), p.ticksFor(roster.Paid)
	absentees := map[string]bool{}
	for i := range p.rows {
		r := &p.rows[i]
		r.arrival, r.absent, r.paid = p.listed.Arrival(r.Entrant()), present != nil && !present[r.Name.Row], paid[r.Name.Row]
		if r.Name.Ambiguous || r.Partner.Ambiguous { // who it is has yet to be seen
			r.arrival = organiser.Newcomer
		}
		taken, said := p.taken[r.Name.Spot()]
		r.wanted = r.arrival != organiser.AlreadyListed && (taken || !said && !r.absent && r.arrival != organiser.ComesBack)
		if r.absent && !said {
			absentees[scoring.NameKey(r.Name.Text)], absentees[scoring.NameKey(r.Partner.Text)] = true, true
		}
	}
	var wanted []*previewRow
	var entries []roster.Entry
	for i := range p.rows {
		if r := &p.rows[i]; r.wanted {
			// Next time the namesake who is absent may come, and must not pass for this one.
			for _, name := range r.names() {
				name.Ambiguous = name.Ambiguous || absentees[scoring.NameKey(name.Text)]
			}
			wanted, entries = append(wanted, r), append(entries, r.Entry)
		}
	}
	for i, fault := range roster.Faults(entries) {
		wanted[i].fault = fault
	}
	names := roster.Roster{Entries: entries}.Names()
	p.proposals = p.players.proposals(p.renamed, names)
}

func (p *rosterPreview) acceptProposals() {
	accept(p.proposals, p.list.Names(), p.renamed)
	p.check()
}

// names is the row's one or two names, to be changed.
func (r *previewRow) names() []*roster.Name {
	if r.Partner.Text == "" {
		return []*roster.Name{&r.Name}
	}
	return []*roster.Name{&r.Name, &r.Partner}
}

// identify gives each name as that of the player who is meant.
func (p *rosterPreview) identify() {
	var written []string
	for _, name := range p.list.Names() {
		written = append(written, cmp.Or(p.renamed[name.Spot()], name.Text))
	}
	merged := p.players.afterMerges(written...)
	p.rows = make([]previewRow, len(p.list.Entries))
	for i, e := range p.list.Entries {
		r := &p.rows[i]
		r.Entry = e
		for _, name := range r.names() {
			switch now := merged[0]; {
			case p.renamed[name.Spot()] != "":
				name.Text, name.Ambiguous = now, false
			case p.players.isMergedBeyondDoubt(name.Text, now):
				r.mergedFrom, name.Text, name.Ambiguous = name.Text, now, false
			default:
				r.lookalike = cmp.Or(r.lookalike, p.players.lookalike(name.Text))
			}
			merged = merged[1:]
		}
	}
}

// ticksFor is the rows that are ticked in the column that the user applied to a question, or nil.
func (p *rosterPreview) ticksFor(q roster.Question) map[int]bool {
	for _, t := range p.ticks {
		if p.applied[q] == t.Column+1 {
			return t.Ticked
		}
	}
	return nil
}

func (p *rosterPreview) toggleTicks(t roster.Ticks) {
	if p.applied[t.Question] == t.Column+1 {
		delete(p.applied, t.Question)
	} else {
		p.applied[t.Question] = t.Column + 1
	}
	p.check()
}

func (p *rosterPreview) toggle(r previewRow) {
	p.taken[r.Name.Spot()] = !r.wanted
	p.check()
}

func (p *rosterPreview) dropFaults() {
	for _, r := range p.rows {
		if r.fault != nil {
			p.taken[r.Name.Spot()] = false
		}
	}
	p.check()
}

// nameInDoubt is the name of a row about which the user can be asked, if it has one.
func (p *rosterPreview) nameInDoubt(r previewRow) string {
	if r.fault != nil && (r.fault.Cause == roster.SameName || r.fault.Cause == roster.WhichOne) {
		return r.fault.Name
	}
	for _, name := range r.names() {
		if r.wanted && r.fault == nil && p.renamed[name.Spot()] == "" && p.players.lookalike(name.Text) != "" {
			return name.Text
		}
	}
	return ""
}

// askAbout asks who is meant on each row that has a name and is to be added.
func (p *rosterPreview) askAbout(text string) {
	var names []roster.Name
	for _, r := range p.rows {
		for _, name := range r.names() {
			if r.wanted && scoring.NameKey(name.Text) == scoring.NameKey(text) {
				names = append(names, *name)
			}
		}
	}
	p.players.askAboutRows(p.file.sheet, names, p.renamed, p.check)
}
