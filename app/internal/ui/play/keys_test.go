package play_test

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

// letterOf is the letter that works a control, and no other on its screen.
func letterOf(r *uitest.Rig, id string) host.Key {
	r.T.Helper()
	letter := func(c kit.Control) host.Key { return cmp.Or(kit.LetterFor(c.Key), c.Key) }
	control, _ := r.Control(id)
	// Z and Y are undo and redo on a tablet.
	if !regexp.MustCompile(`^[A-X]$`).MatchString(string(letter(control))) {
		r.T.Fatalf("%q has no letter, only %q", id, control.Key)
	}
	for _, other := range r.Frame().Controls {
		if other.ID != id && letter(other) == letter(control) {
			r.T.Errorf("%q and %q share the letter %s", id, other.ID, letter(control))
		}
	}
	return letter(control)
}

// answerIDs lists the answers to the question that the table is asking, if it is.
func answerIDs(r *uitest.Rig) (ids []string) {
	for _, c := range r.Frame().Controls {
		if strings.HasPrefix(c.ID, "answer ") {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// recordedBy is the deal that some input records, which is then undone.
func recordedBy(r *uitest.Rig, input func()) scoring.Deal {
	r.T.Helper()
	input()
	deals := r.LiveMatch().Match.Deals
	if len(deals) != 1 {
		r.T.Fatalf("%d deals were marked; the screen says:\n%s", len(deals), r.Text())
	}
	deal := scoring.Deal{Result: deals[0].Result, Maker: deals[0].Maker, Sweep: deals[0].Sweep}
	r.Key(host.KeyUndo)
	return deal
}

func TestEveryOutcomeAndAnswerHasALetterThatDoesWhatItsButtonDoes(t *testing.T) {
	for _, v := range scoring.Variants() {
		r := uitest.NewLayoutOnly(t)
		r.StartMatch(`{"variant":"` + v.Key + `","rules":{"sweep":true}}`)
		var letters []host.Key
		for _, d := range r.LiveMatch().Match.Outcomes() {
			outcome := play.OutcomeID(d)
			letter := letterOf(r, outcome)
			letters = append(letters, letter)
			ways := map[string][]host.Key{"": {letter}}
			r.Tap(outcome)
			if answers := answerIDs(r); answers != nil {
				clear(ways)
				for _, answer := range answers {
					ways[answer] = []host.Key{letter, letterOf(r, answer)}
				}
				r.Tap("cancel")
			} else {
				r.Key(host.KeyUndo)
			}
			for answer, keys := range ways {
				taps := slices.DeleteFunc([]string{outcome, answer}, func(id string) bool { return id == "" })
				tapped, typed := recordedBy(r, func() { r.Tap(taps...) }), recordedBy(r, func() { r.Key(keys...) })
				if !reflect.DeepEqual(tapped, typed) {
					t.Errorf("%s: %q marks %+v, and %q marks %+v", v.Key, taps, tapped, keys, typed)
				}
			}
		}

		r.Tap("more", "keys")
		for _, letter := range letters {
			if !slices.Contains(strings.Split(r.Text(), "\n"), string(letter)) {
				t.Errorf("%s: the list of keys lacks %s:\n%s", v.Key, letter, r.Text())
			}
		}
	}
}
