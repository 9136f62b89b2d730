package club

import (
	"context"
	"io"
	"strconv"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// keyGuestEvening is the setting that holds the tournament that this device was last given, to score a table of.
const keyGuestEvening = "evening-from-elsewhere"

// takeInEvening reads the file of an evening that is run on another device, and opens that evening.
func takeInEvening(a *services.App) {
	a.Restore(a.Say.T("evening.from-device"), func(merged store.Merged) {
		ids := merged.TournamentIDs()
		if len(ids) == 1 { // if the copies could not be merged, it is the organiser's
			a.Remember(keyGuestEvening, ids[0])
			OpenTournament(a, ids[0])
		}
		if len(ids) != 1 || merged.Twins > 0 {
			a.Tell(a.Say.T("evening.from-device"), strings.Join(report.Merged(a.Say, merged), "\n"))
		}
	})
}

// deviceMenu is the ways in which an evening goes to the tablets on its tables, and their results come back.
func (s *roundScreen) deviceMenu(f *kit.Frame) kit.View {
	e, r := s.evening, s.evening.desk.Rounds[s.round]
	return kit.Column{kit.Section(s.Say.T("evening.devices")), menu(f,
		menuEntry(f, "give evening", s.Say.T("evening.give"), s.Say.T("evening.give-note"), func() { e.giveEvening(s.round) }),
		menuEntry(f, "take in", s.Say.T("evening.take-in"), s.Say.T("evening.take-in-note"), e.closeThen(e.takeInTable)),
		kit.If(r.Begun(), menuEntry(f, "hand over", s.Say.T("evening.hand-over"), s.Say.T("evening.hand-over-note"), e.closeThen(func() { e.askWhichTable(s.round) }))),
	)}
}

func (s *eveningScreen) saveForDevice(what string, write func(context.Context, io.Writer) error, saved func()) {
	name := services.TitledName(s.desk.Name, s.desk.Dated().Date, what, ".json")
	s.SaveFile(name, func(ctx context.Context, w io.Writer, _ store.Progress) error { return write(ctx, w) }, saved)
}

func (s *eveningScreen) giveEvening(round int) {
	db, id := s.Store, s.desk.ID
	s.saveForDevice(s.Say.Round(round), func(ctx context.Context, w io.Writer) error { return db.ExportTournament(ctx, w, id) }, nil)
}

// handedTable is a table, and the lineage that the evening had when it was handed over.
type handedTable struct {
	round, table int
	lineage      string
}

func (s *eveningScreen) handOver(round, table int) {
	db, id, handed := s.Store, s.desk.ID, handedTable{round, table, s.desk.Lineage}
	s.saveForDevice(words.Join(s.Say.Round(round), s.Say.Table(table)), func(ctx context.Context, w io.Writer) error {
		return db.ExportTable(ctx, w, id, round, table)
	}, func() { s.handed = handed })
}

func (s *eveningScreen) askWhichTable(round int) {
	s.pushQuestion(func(f *kit.Frame) kit.View {
		var tables []kit.View
		for number, t := range s.desk.Rounds[round].Tables {
			if t.Begun() {
				names := s.Say.And(s.seatHolders(t))
				tables = append(tables, menuEntry(f, kit.IndexedID("table", number), s.Say.Table(number), names, s.closeThen(func() { s.handOver(round, number) })))
			}
		}
		return kit.Page{Title: s.Say.T("evening.hand-over"), MaxWidth: 1100, Body: menu(f, tables...)}
	})
}

// handOverButton is for a device that was given the evening, once the table that was opened last has its result.
func (s *roundScreen) handOverButton() kit.View {
	e, tables := s.evening, s.evening.desk.Rounds[s.round].Tables
	table := s.lastOpened
	if s.Setting(keyGuestEvening) != e.desk.ID || table < 0 || table >= len(tables) || tables[table].Counts == nil {
		return nil
	}
	b := kit.NextStep("hand over", s.Say.T("evening.hand-over-table", "N", strconv.Itoa(table+1)), func() { e.handOver(s.round, table) })
	b.Ink = chalk.Green
	if e.handed == (handedTable{s.round, table, e.desk.Lineage}) {
		b.Label, b.Primary, b.Quiet = s.Say.T("evening.handed-over", "N", strconv.Itoa(table+1)), false, true
	}
	return b
}
