package signup

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Type admits whoever was typed, and then calls done. It first asks who is meant
// if that is in doubt, and whether someone who had left is back.
func (d *Door) Type(typed tournament.Entrant, done func()) {
	players := d.knownPlayers()
	names := typed.Names()
	if people := nameparts.People(scoring.TidyName(typed.Name)); typed.Partner == "" && !players.isOnePerson(typed.Name) {
		names = people
		if len(people) == 2 {
			names = players.withSharedSurname(people[0], people[1])
		}
	}
	players.identify(names, 0, func() {
		entrants := d.entrantsOf(names)
		if len(entrants) == 1 && organiser.IndexEntrants(&d.desk.Evening).Arrival(entrants[0]) == organiser.ComesBack {
			d.askIfBack(entrants[0], done)
		} else {
			d.admit(entrants, done)
		}
	})
}

// entrantsOf makes a pair or a couple of two names. Any other number stand alone.
func (d *Door) entrantsOf(names []string) (entrants []tournament.Entrant) {
	if len(names) == 2 {
		return []tournament.Entrant{{Name: names[0], Partner: names[1]}}
	}
	for _, name := range names {
		entrants = append(entrants, tournament.Entrant{Name: name})
	}
	return entrants
}

// isOnePerson reports a regular, whose name may hold a word such as "et". An ampersand
// shows a couple all the same, which earlier releases entered as one player.
func (c knownPlayers) isOnePerson(name string) bool {
	return c.known.Has(name) && !strings.Contains(name, "&")
}

// withSharedSurname reads "Joseph & Anne Dupont" as two Duponts, unless the club knows that Joseph by his first name alone.
func (c knownPlayers) withSharedSurname(one, other string) []string {
	written := []string{one, other}
	one, other = nameparts.ShareSurname(one, other)
	whole := []string{one, other}
	for i := range whole {
		if c.known.Has(written[i]) && !c.known.Has(whole[i]) {
			return written
		}
	}
	return whole
}

// identify replaces the names, from one on, by those of the players who are meant, and then goes on.
func (c knownPlayers) identify(names []string, from int, then func()) {
	if from == len(names) {
		then()
		return
	}
	name, next := names[from], func() { c.identify(names, from+1, then) }
	_, tag := nameparts.CutTag(name)
	inDoubt := c.known.OtherSpellings(name) != nil || tag == "" && len(c.mayMean(name)) > 0
	if merged := c.afterMerges(name)[0]; !inDoubt || c.isMergedBeyondDoubt(name, merged) {
		names[from] = merged
		next()
		return
	}
	c.askWho([]question{c.question(name)}, func(answers []string) {
		names[from] = c.afterMerges(answers[0])[0]
		next()
	})
}

func (d *Door) askIfBack(n tournament.Entrant, done func()) {
	left := organiser.IndexEntrants(&d.desk.Evening).LeaversAmong(n)
	d.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		back := footButton("is back", d.Say.T("evening.return"), chalk.Yellow, func() {
			d.Pop()
			d.admit([]tournament.Entrant{n}, done)
		})
		back.Note, back.Key = d.Say.T("evening.return-note"), host.KeyEnter
		return kit.Page{Title: d.Say.T("names.players"), Centred: true, MaxWidth: 800, Foot: back, Body: kit.Column{
			kit.Text{Text: d.Say.N("signup.had-left", len(left), "Names", d.Say.And(left)), Size: kit.Heading},
			kit.Text{Text: d.Say.T("signup.someone-else"), Size: kit.Small, Ink: chalk.Grey},
		}}
	}))
}
