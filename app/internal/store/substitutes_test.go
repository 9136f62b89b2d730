package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// substitute lets a name take over a seat from the next deal on.
func (d device) substitute(id string, seat int, name string) {
	after := len(d.journal(id).Match.Deals)
	d.label(id, func(l *scoring.Labels) {
		l.Substitutions = append(slices.Clip(l.Substitutions), scoring.Substitution{Seat: seat, Replaced: l.Player(seat), After: after})
		l.Players = slices.Clone(l.Players)
		l.Players[seat] = name
	})
}

// secondSeat is who sat in seat 1 for each deal of the only match, and then who sits there now.
func (d device) secondSeat(t *testing.T) string {
	t.Helper()
	all := d.all()
	same(t, len(all), 1)
	var names []string
	for deal := range len(all[0].Deals) + 1 {
		names = append(names, all[0].SeatedAt(deal).Player(1))
		same(t, d.journal(all[0].ID).Match.SeatedAt(deal).Player(1), names[deal])
	}
	return strings.Join(names, " ")
}

// relay is a finished match of seven deals, in which seat 1 had Leon for two, Jo for three and Léon for two.
const relay = `{"variant": "force", "rules": {"lines": 7}, "players": ["Odile", "Léon", "", ""],
	"substitutions": [{"seat": 1, "replaced": "Leon", "after": 2}, {"seat": 1, "replaced": "Jo", "after": 5}],
	"deals": [{"result": "B"}, {"result": "B"}, {"result": "B"}, {"result": "B"}, {"result": "B"}, {"result": "B"}, {"result": "B"}]}`

func TestAllWhoSatAtAMatchFindItAndOneWinsIt(t *testing.T) {
	d := inMemory(t)
	d.restore(relay)
	winner := func() string {
		report := get(d.Statistics(t.Context(), model.Filter{}, nil))
		same(t, len(report.Players), 2)
		for _, p := range get(d.Players()) { // both screens count the match for the same people
			same(t, p.Matches == 1, slices.ContainsFunc(report.Players, func(counted stats.Player) bool { return counted.Name == p.Name }))
		}
		same(t, d.eveningsOn(clock)[0].Matches[0].Players[1], report.Players[0].Name)
		return fmt.Sprint(report.Players[0].Name, report.Players[0].Record)
	}
	same(t, d.people(), "Jo:1 Leon:1 Léon:1 Odile:1")
	same(t, len(get(d.History(model.Filter{Search: "jo odile"}, 0, 9))), 1)
	same(t, len(get(d.History(model.Filter{Player: d.player("Leon")}, 0, 9))), 1)
	same(t, winner(), "Jo{1 1 0}")

	must(d.Rename(d.player("Jo"), "Josée"))
	same(t, winner(), "Josée{1 1 0}")
	must(d.MergePlayers(d.player("Leon"), d.player("Léon")))
	same(t, winner(), "Léon{1 1 0}")
	const want = "Léon Léon Josée Josée Josée Léon Léon Léon"
	same(t, d.secondSeat(t), want)

	same(t, d.restore(relay), onlyMatches(backup.Changes{Known: 1}))
	same(t, d.restore(d.backup()), onlyMatches(backup.Changes{Known: 1}))
	other := inMemory(t)
	other.restore(d.backup())
	same(t, other.secondSeat(t), want)
	same(t, other.backup(), d.backup())
	same(t, d.restore(strings.Replace(relay, `"after": 5`, `"after": 4`, 1)), onlyMatches(backup.Changes{Added: 1}))
}

func TestASubstitutionTravelsInMatchFilesInEitherOrder(t *testing.T) {
	here := inMemory(t)
	id := here.start("Odile", "Fernand", "", "")
	here.play(id, "A")
	before := here.matchFile(id)
	here.substitute(id, 1, "Lucien")
	here.play(id, "B")
	after := here.matchFile(id)
	for _, files := range [][]string{{before, after}, {after, before}, {before, here.backup()}, {after, here.backup(), before}} {
		d := inMemory(t)
		for _, file := range files {
			d.restore(file)
		}
		same(t, d.secondSeat(t), "Fernand Lucien Lucien")
		same(t, d.people(), "Fernand:1 Lucien:1 Odile:1")
	}

	must(here.Rename(here.player("Fernand"), "Fernand L"))
	same(t, here.restore(before), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.restore(after), onlyMatches(backup.Changes{Known: 1}))
	here.label(id, func(l *scoring.Labels) { l.Players, l.Substitutions = []string{"Odile", "Fernand L", "", ""}, nil })
	same(t, here.people(), "Fernand L:1 Odile:1")
}

func TestARepairKeepsWhoWasReplaced(t *testing.T) {
	d := fresh(t)
	id := d.start("Odile", "Fernand", "", "")
	d.play(id, "AB")
	d.substitute(id, 1, "Lucien")
	d.play(id, "A<<")
	must(d.Rename(d.player("Fernand"), "Nand"))
	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), func(data []byte) []byte { return append(make([]byte, 16), data[16:]...) })
	get(Repair(d.Dir, tick()))
	d = openAt(t, d.Dir)
	same(t, d.secondSeat(t), "Nand Lucien")
	d.play(id, ">>")
	same(t, d.secondSeat(t), "Nand Nand Lucien Lucien")
}
