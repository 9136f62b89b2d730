package signup_test

import (
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/uitest"
)

// atPlayers is the app on the players of a new tournament.
func atPlayers(t *testing.T, setUp ...string) *uitest.Rig {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament")
	r.Tap(setUp...)
	r.Tap("done")
	return r
}

func paste(r *uitest.Rig, text string) {
	r.Device.Clipboard = text
	r.Tap("paste")
}

// latest is the newest tournament as it is stored.
func latest(r *uitest.Rig) model.Tournament {
	all, err := r.Store.Tournaments(model.Filter{}, 1)
	r.Must(err)
	return all[0]
}

// hasEntered checks the list, on which a couple is joined by a plus, and a star marks who has paid.
func hasEntered(r *uitest.Rig, want string) {
	r.T.Helper()
	var names []string
	e := latest(r)
	for i, n := range e.Entrants {
		name := n.String()
		if n.Paid {
			name += "*"
		}
		if n.Left {
			name += " left"
		}
		if partner, coupled := e.PartnerOf(i); coupled && partner < i {
			name = "+" + name
		}
		names = append(names, name)
	}
	if got := strings.ReplaceAll(strings.Join(names, "|"), "|+", "+"); got != want {
		r.T.Fatalf("entered %s, want %s", got, want)
	}
}

func TestAHeadedListTakesOneTapAndAnUnclearOneAsks(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Nom\nAnne\nD'Hondt")
	r.SeesNo("?")
	r.Tap("add these")
	paste(r, "Luc;Oudler\nEls;Oudler\nd’hondt;Oudler")
	r.Sees("Which of these are the names?", "Luc Oudler, Els Oudler")
	if r.Has("add these") {
		t.Error("names can be added before it is said which they are")
	}
	r.Audit("which names")
	r.Tap("names in 1")
	r.Sees("Column 2 (Oudler…) is not used", "already on the list")
	r.Tap("add these")
	hasEntered(r, "Anne|D'Hondt|Luc|Els")
}

func TestColumnsAndRowsArePickedInThePreview(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Concours 2026\nAnne;Oudler;5,00;anne@couillon.example;Ax\nLuc;Ciney;5,00;luc@couillon.example;Bol\n???\n"+
		"Jean-Baptiste;Hamois;2,50;jb@couillon.example;de la Vallée Poussin\nEls;Wiltz;5,00;els@couillon.example;Cox")
	r.Tap("names in 1+2")
	r.Sees("Row 4 is not taken as a name: ???")
	r.Audit("preview with doubts")
	r.Resize(uitest.Phone)
	r.Tap("table", "column 2", "later columns", "later columns", "column 5")
	r.Sees("This gives: Anne Ax")
	r.Audit("preview table")
	r.Tap("apart")
	r.Sees("Add 8 players")
	r.Tap("together", "row 3", "add these")
	hasEntered(r, "Anne Ax|Jean-Baptiste de la Vallée Poussin|Els Cox")

	paste(r, "Luc\nReserve\nJos")
	r.Tap("table", "row 2", "add these")
	hasEntered(r, "Anne Ax|Jean-Baptiste de la Vallée Poussin|Els Cox|Luc|Reserve|Jos")
}

func TestTwoColumnsToEachOfTwoNames(t *testing.T) {
	r := atPlayers(t, "partners 1")
	paste(r, "Nom;Prénom;Avec;Et\nAx;Anne;Luc;Bol")
	r.Tap("table", "column 3", "column 4", "two by two")
	r.Audit("preview two by two")
	r.Tap("add these")
	hasEntered(r, "Anne Ax & Luc Bol")
}

func TestTheEncodingIsPickedInThePreview(t *testing.T) {
	r := atPlayers(t)
	r.OpenFileBy("file", "K\x8athe\nJos\nLuc\n")
	r.Sees("has a character that names do not have", "KŠthe", "tap “Accents”")
	r.Tap("read Luc", "accents")
	r.Audit("preview accents")
	r.Tap("macroman")
	r.SeesNo("character")
	r.Tap("add these")
	hasEntered(r, "Käthe|Jos")
}

func TestAListWithoutClearNamesIsPutRightInThePreview(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Village;Euros\nZénobe;2\nZiggy;3")
	r.Sees("No names were found")
	r.Audit("preview without names")
	r.Tap("column 1", "add these")
	hasEntered(r, "Zénobe|Ziggy")

	paste(r, "Nom;Surnom\nJos;Oudler\nJos;Ciney")
	r.Sees("Rows 2 and 3 have the same name, Jos")
	if r.Has("add these") {
		t.Error("a name can be added twice")
	}
	r.Tap("table", "see faults", "table", "column 2", "add these")
	paste(r, "Rita\nPol\nRITA")
	r.Tap("read Rita", "add these")
	hasEntered(r, "Zénobe|Ziggy|Jos Oudler|Jos Ciney|Pol|RITA")
}

func TestPairsAtFaultAreLeftOutInThePreview(t *testing.T) {
	r := atPlayers(t, "partners 1")
	paste(r, "Anne & Luc\nCas\nEls & Wim\nEls & Wim\nPol & "+strings.Repeat("Wilhelmine ", 30)+"\nJos vient tard & Rita")
	r.Sees("Row 2: Cas has no partner", "Row 5 is too long")
	r.Audit("preview with faults")
	r.Tap("drop faults", "add these")
	hasEntered(r, "Anne & Luc|Els & Wim|Jos vient tard & Rita")
}
