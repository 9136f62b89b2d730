package signup_test

import (
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/tournament"
)

func enter(r *uitest.Rig, name string) {
	r.Write("name", name)
	r.Key(host.KeyEnter)
}

// nextTournament goes from the players of one tournament to those of a new one.
func nextTournament(r *uitest.Rig, setUp ...string) {
	r.Tap("done", "back", "new tournament")
	r.Tap(setUp...)
	r.Tap("done")
}

func merge(r *uitest.Rig, spelling, into string) {
	players, err := r.Store.Players()
	r.Must(err)
	id := func(name string) string {
		return players[slices.IndexFunc(players, func(p model.Player) bool { return p.Name == name })].ID
	}
	r.Must(r.Store.MergePlayers(id(spelling), id(into)))
}

func TestAWorkbookWithCouplesNamesakesAndTicks(t *testing.T) {
	r := atPlayers(t)
	r.OpenFileBy("file", r.ReadFile("../../lists/workbook/testdata/openpyxl.xlsx"))
	r.Sees("The sheet “Membres” was read", "Jean Dupont (Ligneuville)", "stay partners", "Add 5 players")
	r.Tap("sheets")
	r.Audit("preview sheets")
	r.Tap("sheet 1")
	r.SeesNo("Dupont")
	r.Tap("sheets", "sheet 2", "present", "paid")
	r.Sees("not present", "Add 4 players")
	r.Audit("preview with ticks")
	r.Tap("add these")
	hasEntered(r, "Jean Dupont (Waimes)*|Joseph Lejoly+Anne Lejoly|Léon Müller")
}

func TestTicksAreOnlyOffered(t *testing.T) {
	r := atPlayers(t)
	const list = "Nom;Présent;Payé\nAnne;x;5\nLuc;;5\nEls;?;\nWim;;"
	paste(r, list)
	r.Tap("add these")
	hasEntered(r, "Anne|Luc|Els|Wim")
	nextTournament(r)
	paste(r, list)
	r.Tap("present", "paid", "read Luc")
	r.Sees("Row 4: “?” is neither yes nor no")
	r.Tap("add these")
	hasEntered(r, "Anne*|Luc*")
}

func TestTypedCouples(t *testing.T) {
	r := atPlayers(t)
	for _, typed := range []string{"Joseph et Anne Dupont", "Pol", "Pol & Rita Ax", "Els + Wim", "Karl"} {
		enter(r, typed)
	}
	hasEntered(r, "Joseph Dupont+Anne Dupont|Pol+Rita Ax|Els+Wim|Karl")
	r.Sees("with Rita")
}

func TestThePlayersScreenShowsCouplesAndWhoHasPaid(t *testing.T) {
	e := sample.Tournament(14, 1, 0)
	e.Entrants[0].Paid, e.Entrants[1].Paid = true, true
	r := uitest.NewLayoutOnly(t)
	r.Must(e.KeepTogether(0, 2))
	r.OpenTournament(e)
	r.Tap("players")
	r.SeesNo("paid")
	e.Fee = 500
	r = uitest.NewLayoutOnly(t)
	r.OpenTournament(e)
	r.Tap("players", "by-surname")
	r.Audit("players with a fee")
	r.Find("entrant " + e.Entrants[0].Name)
	r.Sees(" · paid")
}

func TestNamesakesWithoutAColumnKeepTheirIdentity(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Jean Dupont\nLuc Bol\nJean Dupont\nEls Cox\nEls Cox")
	r.Audit("preview with namesakes")
	r.Tap("tell apart")
	r.Write("village 0", "Waimes")
	r.Write("village 1", "Amel")
	r.Audit("telling namesakes apart")
	r.Tap("done", "tell apart", "number", "add these")
	hasEntered(r, "Jean Dupont (Waimes)|Luc Bol|Jean Dupont (Amel)|Els Cox (1)|Els Cox (2)")

	nextTournament(r)
	paste(r, "Nom;Village\nEls Cox;Ciney\nJean Dupont;AMEL")
	if r.Has("add these") {
		t.Error("Els Cox can be added without saying which")
	}
	r.Tap("read Els Cox")
	r.Audit("which namesake")
	r.Tap("is Els Cox (2) 0", "add these")
	enter(r, "jean dupont")
	r.Tap("is Jean Dupont (Waimes) 0")
	enter(r, "Jean Dupont")
	r.Write("village 0", "Ciney")
	r.Key(host.KeyEnter)
	hasEntered(r, "Els Cox (2)|Jean Dupont (Amel)|Jean Dupont (Waimes)|Jean Dupont (Ciney)")
}

func TestAnAbsentNamesakeIsNoticed(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Nom;Présent\nJos;\nJos;x")
	r.Tap("present", "tell apart")
	r.Write("village 0", "Amel")
	r.Tap("done", "add these")
	hasEntered(r, "Jos (Amel)")
}

func TestARegularWhoGetsANamesakeCanStayHimself(t *testing.T) {
	r := atPlayers(t)
	enter(r, "Jos")
	nextTournament(r)
	paste(r, "Nom;Village\nJos;Amel\nJos;Ciney")
	r.Sees("is this Jos?")
	r.Tap("read Jos (Ciney)", "is Jos 0", "add these")
	hasEntered(r, "Jos (Amel)|Jos")
}

func TestOtherAccentsAreOfferedAndMergedNamesAreFollowed(t *testing.T) {
	r := atPlayers(t)
	enter(r, "André Blaise")
	enter(r, "Léon")
	nextTournament(r)
	enter(r, "Andre Blaise")
	r.Tap("is Andre Blaise 0")
	paste(r, "Leon")
	r.Tap("read Leon", "is Léon 0", "add these")
	hasEntered(r, "Andre Blaise|Léon")

	merge(r, "Andre Blaise", "André Blaise")
	nextTournament(r)
	enter(r, "Andre Blaise")
	hasEntered(r, "André Blaise")
	paste(r, "Andre Blaise\nPol Ax")
	r.Sees("already on the list")
	r.Tap("add these")
	hasEntered(r, "André Blaise|Pol Ax")
}

func TestSomeoneWhoLeftIsOfferedAsBack(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	e := sample.Tournament(4, 2, 1)
	for i, name := range []string{"Anne", "Luc", "Els", "Wim"} {
		r.Must(e.Update(i, tournament.Entrant{Name: name, Left: true}))
	}
	r.OpenTournament(e)
	r.Tap("players")
	enter(r, "anne")
	r.Sees("Anne is on the list, but has left")
	r.Audit("is back")
	r.Tap("is back")
	paste(r, "Luc\nEls\nPol")
	r.Tap("read Luc", "add these")
	hasEntered(r, "Anne|Luc|Els left|Wim left|Pol")
	r.Tap("remembered", "pick Wim", "add these", "done")
	hasEntered(r, "Anne|Luc|Els left|Wim|Pol")
	if tables := latest(r).Rounds[1].Tables; len(tables) != 1 {
		t.Errorf("the next round has %d tables", len(tables))
	}
}

func TestTheRegularsAreSearchedOrTakenAsLastTime(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Zoé Ax & Luc Bol\nEls Cox & Wim Dox\nÉmile Zeimes\nPol Mox")
	r.Tap("add these")
	nextTournament(r)
	enter(r, "Wim Dox")
	r.Tap("remembered", "by-surname")
	if first, last := r.Find("pick Zoé Ax"), r.Find("pick Émile Zeimes"); first.Y >= last.Y {
		t.Errorf("Ax is at %v, and Zeimes at %v", first, last)
	}
	r.Tap("last time", "pick Pol Mox", "pick Émile Zeimes")
	r.Audit("regulars as last time")
	r.Write("search", "zei emi")
	r.SeesNo("Pol Mox")
	r.Key(host.KeyEnter)
	r.Tap("add these")
	hasEntered(r, "Wim Dox|Zoé Ax+Luc Bol|Els Cox|Émile Zeimes")
}

func TestFixedPairsComeBackAsLastTime(t *testing.T) {
	r := atPlayers(t, "partners 1")
	paste(r, "Anne & Luc\nEls & Wim\nPol & Rita")
	r.Tap("add these")
	nextTournament(r)
	enter(r, "Pol & Jos")
	r.Tap("add", "remembered", "last time", "pick Wim", "pick Rita", "add these")
	hasEntered(r, "Pol & Jos|Anne & Luc|Els & Rita")
}

func TestTheLastOfManyRegularsCanBeReached(t *testing.T) {
	r := atPlayers(t)
	paste(r, strings.Join(sample.Names(120), "\n")+"\nZyta Zz & Zyto Zz")
	r.Tap("add these")
	nextTournament(r)
	r.Tap("remembered", "pick Zyto Zz")
	r.Audit("many regulars")
	r.Tap("add these")
	hasEntered(r, "Zyto Zz")
}

func TestANameWithOtherSpacingIsOfferedAsTheRegular(t *testing.T) {
	r := atPlayers(t)
	enter(r, "Jan Van den Bossche")
	nextTournament(r)
	paste(r, "Jan Vandenbossche")
	r.Sees("is this Jan Van den Bossche?")
}

// withRegulars is the app on a second tournament, after a first with some players.
func withRegulars(t *testing.T, names string, setUp ...string) *uitest.Rig {
	r := atPlayers(t)
	paste(r, names)
	r.Tap("add these")
	nextTournament(r, setUp...)
	return r
}

func TestATypedNameInAnotherOrderIsOfferedAsTheRegular(t *testing.T) {
	r := withRegulars(t, "Joseph Dupont\nJean Ax (Amel)\nJean Ax (Ciney)")
	enter(r, "DUPONT Joseph")
	r.Tap("is Joseph Dupont 0")
	enter(r, "AX Jean")
	r.Tap("is Jean Ax (Ciney) 0")
	hasEntered(r, "Joseph Dupont|Jean Ax (Ciney)")
}

func TestOneTapAcceptsEveryRegularProposedForAList(t *testing.T) {
	r := withRegulars(t, "Joseph Dupont\nLéon Müller\nJan Vandenbossche\nJean Martin\nAnne Ax")
	paste(r, "DUPONT Joseph\nMULLER Leon\nVan den Bossche Jan\nMartin Jean\nJean Martin\nAX Anne\nPol Mox")
	r.Tap("read AX Anne", "is AX Anne 0")
	r.Sees("is this Joseph Dupont?", "Yes, these 3 are the regulars")
	r.Audit("preview with proposals")
	r.Tap("accept all", "add these")
	hasEntered(r, "Joseph Dupont|Léon Müller|Jan Vandenbossche|Martin Jean|Jean Martin|AX Anne|Pol Mox")
}

func TestOneTapAcceptsEveryRegularProposedForARanking(t *testing.T) {
	r := withRegulars(t, "Joseph Dupont\nLéon Müller")
	hasAdded := previewRanking(r, "Date;Nom;Place\n16/1/2026;DUPONT Joseph;1\n16/1/2026;MULLER Leon;2\n23/1/2026;MULLER Leon;1\n23/1/2026;Joseph Dupont;2")
	r.Audit("ranking with proposals")
	r.Tap("accept all", "add these")
	hasAdded("[{ 2026-01-16 [{Joseph Dupont 1} {Léon Müller 2}]} { 2026-01-23 [{Léon Müller 1} {Joseph Dupont 2}]}]")
}

func TestAFixedPairSharesItsSurname(t *testing.T) {
	r := atPlayers(t, "partners 1")
	r.Write("name", "Joseph & Anne Dupont")
	r.Tap("add")
	paste(r, "Luc et Els Bol\nCOX Wim & Rita")
	r.Tap("add these")
	hasEntered(r, "Joseph Dupont & Anne Dupont|Luc Bol & Els Bol|COX Wim & COX Rita")
}
