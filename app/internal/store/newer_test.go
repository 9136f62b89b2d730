package store

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

func TestADamagedDatabaseOfANewerVersionIsNotRepaired(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	get(d.Writer.Exec(fmt.Sprint(`PRAGMA user_version = `, len(migrations())+1)))
	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), func(data []byte) []byte { return data[:len(data)-pageSize] })
	before := contents(d.Dir)
	_, err := Repair(d.Dir, tick())
	fails(t, err, model.ErrNewer)
	same(t, contents(d.Dir), before)
}

// vocabulary lists every key and keyword that this release can store.
func vocabulary() string {
	var words []string
	add := func(kind string, values any) {
		for _, value := range strings.Fields(strings.Trim(fmt.Sprint(values), "[]")) {
			words = append(words, kind+" "+value)
		}
	}
	add("board", scoring.Boards())
	add("entry", journal.Kinds())
	add("rank_by", tournament.GamesWon)
	add("result", scoring.Adjust)
	add("shelf", []matches.Shelf{matches.InBin, matches.Spare, matches.InHistory, matches.Apart})
	add("turn", scoring.Turns())
	for _, v := range scoring.Variants() {
		add("variant", v.Key)
		add(v.Key+" leftover", (&tournament.Evening{Variant: v}).Leftovers())
		add(v.Key+" tie", v.TieRules(scoring.Rules{Deals: 1}))
		add(v.Key+" penalty", v.PenaltyRules())
		add(v.Key+" queens", v.QueensRules())
		for _, c := range v.CallSets() {
			add(v.Key+" call", c.Call)
		}
		for _, seating := range v.Seatings() {
			add(v.Key+" seats", fmt.Sprint(seating.Seats, "/", seating.Players()))
		}
		for _, d := range scoring.NewMatch(v).Outcomes() {
			add(v.Key+" result", d.Result)
		}
	}
	var addKeys func(path string, of reflect.Type)
	addKeys = func(path string, of reflect.Type) {
		for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, of.Kind()) {
			of = of.Elem()
		}
		for i := 0; of.Kind() == reflect.Struct && i < of.NumField(); i++ {
			if key, _, _ := strings.Cut(of.Field(i).Tag.Get("json"), ","); key == "-" {
				continue // it is not stored
			} else if key != "" {
				add("key", path+"."+key)
				addKeys(path+"."+key, of.Field(i).Type)
			} else if of.Field(i).Anonymous {
				addKeys(path, of.Field(i).Type)
			}
		}
	}
	addKeys("entry", reflect.TypeFor[journal.Entry]())
	addKeys("hand", reflect.TypeFor[model.Hand]())
	addKeys("tournament", reflect.TypeFor[model.Tournament]())
	addKeys("season", reflect.TypeFor[model.Season]())
	addKeys("person", reflect.TypeFor[model.Person]())
	slices.Sort(words)
	return strings.Join(slices.Compact(words), "\n") + "\n"
}

// An older release knows a newer database by its version, before it meets a word that it lacks.
func TestANewWordNeedsANewDatabaseVersion(t *testing.T) {
	path := fmt.Sprintf("testdata/database%d/vocabulary.txt", len(migrations()))
	released, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("this version has no fixtures: make them with make fixtures (%v)", err)
	}
	for line := range strings.Lines(vocabulary()) {
		if !slices.Contains(slices.Collect(strings.Lines(string(released))), line) {
			t.Errorf("%q is new since database version %d: add a migration, and do not edit %s", strings.TrimSpace(line), len(migrations()), path)
		}
	}
}
