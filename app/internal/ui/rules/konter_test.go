package rules_test

import (
	"testing"

	"couillon/app/internal/ui/uitest"
)

func TestTheAidsKnowTheQueensOfKonterAMatt(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"konter"}`)
	r.Tap("more", "rules", "trump order", "clubs")
	if got, want := trumpsShown(r), "A 4 Q Matt Q Déck Konter Q Kleng Konter K 3 Q 2 J 1 10 0 9 0"; got != want || r.Has("mit") {
		t.Errorf("got %q, want %q and no switch for a call", got, want)
	}
	r.Audit("order konter")
	r.Tap("back", "trick", "clubs", "14 spades", "13 clubs", "12 diamonds", "12 spades")
	r.Sees("Card 4 takes it", "The queen of spades is always a trump", "The queen of diamonds is always a trump")
	r.Audit("trick konter")
	r.Tap("about hand", "14 hearts", "12 hearts", "9 spades")
	r.Sees("You cannot follow")

	r.Tap("back", "count", "by points", "digit 2", "digit 7", "counted", "konter", "mit")
	r.Sees("We won, Matt and Konter")
	r.Audit("count konter")
	r.Tap("mark 0")
	r.HasCounts(6, 12)
}

func TestTheAidsKnowStVith(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"stvith"}`)
	r.Tap("re", "knock", "more", "rules", "trump order")
	if got, want := trumpsShown(r), "A 4 Q Mit’ Q Dame de Make K 3 Q 2 J 1 10 0 9 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Tap("back", "trick", "hearts", "14 clubs", "13 hearts", "12 clubs", "9 clubs")
	r.Sees("Card 3 takes it")
	r.Tap("back", "count", "by points", "digit 2", "digit 0", "counted", "knock")
	r.Sees("A tie, Re and 2 knocks")
	r.Audit("count stvith")
	r.Tap("mark 0")
	r.HasCounts(7, 14)
}

func TestAPageSaysWhatItRestsOn(t *testing.T) {
	r := uitest.New(t)
	for name, c := range map[string]struct{ file, says string }{
		"konter": {`"konter"`, "one source only, a tutorial"},
		"stvith": {`"stvith"`, "one source only, an open-source program"},
		"paper":  {`"couillon","board":"paper"`, "Michel Francard"},
	} {
		r.StartMatch(`{"variant":` + c.file + `}`)
		r.Tap("more", "rules", "rulebook", "contents", "part 6")
		r.Sees(c.says)
		r.Audit("rules " + name)
	}
}
