package signup_test

import (
	"fmt"
	"testing"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/signup"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/season"
)

// previewRanking opens a ranking file, and returns a check of all the evenings that have been added from it.
func previewRanking(r *uitest.Rig, text string) (hasAdded func(want string)) {
	var added []season.Evening
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Body: kit.Button{ID: "read", Label: "read", Tap: func() {
			signup.ReadRankings(r.App, func(evenings []season.Evening) bool {
				added = append(added, evenings...)
				return true
			})
		}}}
	}))
	r.Redraw()
	r.OpenFileBy("read", text)
	return func(want string) {
		r.T.Helper()
		if got := fmt.Sprint(added); got != want || !r.Has("read") {
			r.T.Errorf("added %s, want %s; the screen says:\n%s", got, want, r.Text())
		}
	}
}

func TestOneEveningIsNamedAndDatedInThePreview(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	hasAdded := previewRanking(r, "Nom;Points\nAnne & Luc;12,5\nMaximiliaan van Oranje-Nassau tot Herck;7\nEls;douze")
	r.Tap("evening highest [1]")
	r.Sees("Row 4 (Els): “douze” is not a total", "totals, the highest first")
	r.Audit("ranking with a fault")
	r.Tap("table", "see faults", "drop faults")
	r.Write("evening name", "Amel")
	r.Write("evening date", "31/11/2026")
	if r.Has("add these") {
		t.Error("a day that does not exist can be added")
	}
	r.Erase("evening date")
	r.Write("evening date", "6 nov 2026")
	r.Tap("add these")
	hasAdded("[{Amel 2026-11-06 [{Anne 1} {Luc 1} {Maximiliaan van Oranje-Nassau tot Herck 2}]}]")
}

func TestTheHeadingsOfAColumnPerEveningAreOverruled(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	hasAdded := previewRanking(r, "Naam;2/1/2026;3/1/2026;4/1/2026\nAnne Ax;50;49;50\nLuc Bol;49;50;\nEls Cox;48;;49")
	r.Sees("a column for each evening, with season points", "Friday 2 January 2026", "Add 3 evenings")
	r.Audit("ranking with a column per evening")
	r.Tap("figures")
	r.Audit("ranking figures")
	r.Tap("columns lowest [1 2 3]", "month first", "add these")
	hasAdded("[{ 2026-02-01 [{Els Cox 1} {Luc Bol 2} {Anne Ax 3}]} { 2026-03-01 [{Anne Ax 1} {Luc Bol 2}]} { 2026-04-01 [{Els Cox 1} {Anne Ax 2}]}]")
}

func TestColumnsHeadedByNumbersAreAskedAbout(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	hasAdded := previewRanking(r, "Nom;1;2\nOdile Bastin;12;30\nMarcel Collard;20;4\nLuc Fagnoul;25;31")
	r.Sees("Which of these is right?", "Marcel Collard wins", "Luc Fagnoul wins")
	if r.Has("add these") {
		t.Error("evenings can be added before it is said how to read them")
	}
	r.Audit("which reading")
	r.Tap("columns lowest [1 2]", "add these")
	hasAdded("[{1  [{Odile Bastin 1} {Marcel Collard 2} {Luc Fagnoul 3}]} {2  [{Marcel Collard 1} {Odile Bastin 2} {Luc Fagnoul 3}]}]")
}

func TestARowPerResultIsChosenByHand(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	hasAdded := previewRanking(r, "Salle;Nom;Place\nA;Anne;1\nA;Luc;2\nB;Els;1")
	r.Tap("figures", "rows places [2]", "add these")
	hasAdded("[{A  [{Anne 1} {Luc 2}]} {B  [{Els 1}]}]")
}

func TestTheNamesOfARankingAreIdentified(t *testing.T) {
	r := atPlayers(t)
	paste(r, "Jos (Amel)\nJos (Ciney)\nAndré")
	r.Tap("add these")
	hasAdded := previewRanking(r, "Place;Nom\n1;Jos\n2;Andre\n3;Pol\n4;Pol")
	r.Audit("ranking with namesakes")
	r.Tap("tell apart", "is Jos (Ciney) 0", "tell apart", "number", "read Andre", "is André 0", "add these")
	hasAdded("[{  [{Jos (Ciney) 1} {André 2} {Pol (1) 3} {Pol (2) 4}]}]")
}

func TestTheSheetsOfAWorkbookAreAddedOneByOne(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	hasAdded := previewRanking(r, r.ReadFile("../../lists/workbook/testdata/evenings.xlsx"))
	r.Tap("add these")
	r.Sees("this sheet has been added")
	r.Tap("sheet 2", "add these")
	hasAdded("[{Amel  [{Anne 1} {Luc 2}]} {Ciney  [{Luc 1} {Anne 2}]}]")
}
