package ui

import (
	"strings"
	"testing"
)

// atPlayers is the app on the players of a new tournament.
func atPlayers(t *testing.T, setUp ...string) *rig {
	r := blankRig(t)
	r.tap("tournaments", "new tournament")
	r.tap(setUp...)
	r.tap("done")
	return r
}

func (r *rig) hasEntered(want string) {
	r.t.Helper()
	var names []string
	for _, n := range r.stored().Entrants {
		names = append(names, n.String())
	}
	if got := strings.Join(names, "|"); got != want {
		r.t.Fatalf("entered %s, want %s", got, want)
	}
}

func TestARightGuessTakesOneTap(t *testing.T) {
	r := atPlayers(t)
	r.paste("Nom\nAnne\nD'Hondt")
	r.seesNo("?")
	r.tap("add these")
	r.paste("Luc;Oudler\nEls;Oudler\nd’hondt;Oudler")
	r.sees("The names seem to be in column 1", "Column 2 (Oudler…) is not used", "already on the list")
	r.tap("add these")
	r.hasEntered("Anne|D'Hondt|Luc|Els")
}

func TestColumnsAndRowsArePickedInThePreview(t *testing.T) {
	r := atPlayers(t)
	r.paste("Concours 2026\nAnne;Oudler;5,00;anne@couillon.example;Ax\nLuc;Ciney;5,00;luc@couillon.example;Bol\n???\n" +
		"Jean-Baptiste;Hamois;2,50;jb@couillon.example;de la Vallée Poussin\nEls;Wiltz;5,00;els@couillon.example;Cox")
	r.sees("Columns 1 & 2 seem to make one name", "Row 4 is not taken as a name: ???")
	r.audit("preview with doubts")
	r.resize(phone)
	r.tap("table", "column 2", "later columns", "later columns", "column 5")
	r.sees("This gives: Anne Ax")
	r.audit("preview table")
	r.tap("apart")
	r.sees("Add 8 players")
	r.tap("together", "row 3", "add these")
	r.hasEntered("Anne Ax|Jean-Baptiste de la Vallée Poussin|Els Cox")

	r.paste("Luc\nReserve\nJos")
	r.tap("table", "row 2", "add these")
	r.hasEntered("Anne Ax|Jean-Baptiste de la Vallée Poussin|Els Cox|Luc|Reserve|Jos")
}

func TestTwoColumnsToEachOfTwoNames(t *testing.T) {
	r := atPlayers(t, "partners 1")
	r.paste("Nom;Prénom;Avec;Et\nAx;Anne;Luc;Bol")
	r.tap("table", "column 3", "column 4", "two by two")
	r.audit("preview two by two")
	r.tap("add these")
	r.hasEntered("Anne Ax & Luc Bol")
}

func TestTheEncodingIsPickedInThePreview(t *testing.T) {
	r := atPlayers(t)
	r.opens("file", "K\x8athe\nJos\nLuc\n")
	r.sees("The accents are a guess", "Kèthe")
	r.tap("read Luc", "accents")
	r.audit("preview accents")
	r.tap("macroman")
	r.seesNo("guess")
	r.tap("add these")
	r.hasEntered("Käthe|Jos")
}

func TestAListThatTheGuessRefusesIsPutRightInThePreview(t *testing.T) {
	r := atPlayers(t)
	r.paste("Qui;Euros\nZénobe;2\nZiggy;3")
	r.sees("No names were found")
	r.audit("preview without names")
	r.tap("column 1", "add these")
	r.hasEntered("Zénobe|Ziggy")

	r.paste("Nom;Village\nJos;Oudler\nJos;Ciney")
	r.sees("Rows 2 and 3 have the same name, Jos")
	if r.has("add these") {
		t.Error("a name can be added twice")
	}
	r.tap("table", "see faults", "table", "column 2", "add these")
	r.paste("Rita\nPol\nRITA")
	r.tap("read Rita", "add these")
	r.hasEntered("Zénobe|Ziggy|Jos Oudler|Jos Ciney|Pol|RITA")
}

func TestPairsAtFaultAreLeftOutInThePreview(t *testing.T) {
	r := atPlayers(t, "partners 1")
	r.paste("Anne & Luc\nCas\nEls & Wim\nEls & Wim\nPol & " + strings.Repeat("Wilhelmine ", 30) + "\nJos vient tard & Rita")
	r.sees("Row 2: Cas has no partner", "Row 5 is too long")
	r.audit("preview with faults")
	r.tap("drop faults", "add these")
	r.hasEntered("Anne & Luc|Els & Wim|Jos vient tard & Rita")
}
