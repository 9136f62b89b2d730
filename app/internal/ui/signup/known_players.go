package signup

import (
	"maps"
	"slices"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// knownPlayers is the people who have played on this device, by whom a name that comes in is recognised.
// If they cannot be read that is only logged, since names can still be added as they are written.
type knownPlayers struct {
	*services.App
	known namematch.Known
}

func loadKnownPlayers(a *services.App) knownPlayers {
	names, err := organiser.RememberedNames(a.Store)
	a.Log.Error("list earlier players", err)
	return knownPlayers{a, namematch.NewKnown(names...)}
}

// afterMerges gives each name that was merged into another player's as that player's.
func (c knownPlayers) afterMerges(names ...string) []string {
	now, err := c.Store.AfterMerges(names)
	if err != nil {
		c.Log.Error("look for merged names", err)
		return names
	}
	return now
}

// mayMean lists the known people whom a name may stand for, other than one who has just that name.
func (c knownPlayers) mayMean(name string) []string {
	others := slices.Concat(c.known.Namesakes(name), c.known.OtherSpellings(name))
	slices.Sort(others)
	return slices.DeleteFunc(slices.Compact(others), func(other string) bool { return scoring.NameKey(other) == scoring.NameKey(name) })
}

// isMergedBeyondDoubt reports whether a name, merged into another, can mean nobody but that player.
func (c knownPlayers) isMergedBeyondDoubt(name, mergedInto string) bool {
	return mergedInto != name && !slices.ContainsFunc(c.known.Namesakes(name), func(other string) bool { return other != mergedInto })
}

// question asks who is meant by a name.
func (c knownPlayers) question(name string) question {
	q := question{name: name, known: c.mayMean(name)}
	bare, _ := nameparts.CutTag(name)
	for _, own := range slices.Compact([]string{bare, name}) {
		if c.known.Has(own) && !slices.Contains(q.known, own) {
			q.known = append([]string{own}, q.known...)
		}
	}
	q.mayBeNew = !c.known.Has(name) && c.afterMerges(name)[0] == name
	return q
}

// lookalike is a regular who may well be meant by a name that is new: one with another
// spelling, or one who played without a tag before a namesake came.
func (c knownPlayers) lookalike(name string) string {
	if spellings := c.known.OtherSpellings(name); spellings != nil {
		return spellings[0]
	}
	if bare, _ := nameparts.CutTag(name); !c.known.Has(name) && c.known.Has(bare) {
		return bare
	}
	return ""
}

// proposals gives the regular who seems to be meant by each name on some lists, unless the user has said who it is.
func (c knownPlayers) proposals(renamed map[roster.Spot]string, lists ...[]roster.Name) map[string]string {
	texts := make([][]string, len(lists))
	for i, list := range lists {
		for _, name := range list {
			texts[i] = append(texts[i], name.Text)
		}
	}
	proposed := c.known.Proposals(texts...)
	for _, name := range slices.Concat(lists...) {
		if renamed[name.Spot()] != "" || name.Ambiguous {
			delete(proposed, name.Text)
		}
	}
	// The store gives a name that was merged to its player.
	written := slices.Collect(maps.Keys(proposed))
	for i, merged := range c.afterMerges(written...) {
		if merged != written[i] {
			delete(proposed, written[i])
		}
	}
	return proposed
}

// accept notes that each of some names is the regular who is proposed for it.
func accept(proposals map[string]string, names []roster.Name, renamed map[roster.Spot]string) {
	for _, name := range names {
		if regular := proposals[name.Text]; regular != "" && renamed[name.Spot()] == "" {
			renamed[name.Spot()] = regular
		}
	}
}

// askAboutRows asks who is meant by each of some names in a sheet, notes the answers in renamed, and calls done.
func (c knownPlayers) askAboutRows(sheet *roster.Sheet, names []roster.Name, renamed map[roster.Spot]string, done func()) {
	const most = 12 // on one screen; the rest are asked next
	names = names[:min(len(names), most)]
	var questions []question
	for _, name := range names {
		q := c.question(name.Text)
		q.row = roster.Line{Row: name.Row, Text: sheet.Row(name.Row).Text()}
		questions = append(questions, q)
	}
	c.askWho(questions, func(answers []string) {
		for i, answer := range answers {
			if answer != "" {
				renamed[names[i].Spot()] = answer
			}
		}
		done()
	})
}
