package gameview

import (
	"cmp"
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// callKeys work the switches, from the left.
var callKeys = []host.Key{"M", "C", "R"}

// directCalls is the calls that have a button of their own: all but those with knocks.
func directCalls(v scoring.Variant) []scoring.CallSet {
	return slices.DeleteFunc(v.CallSets(), func(c scoring.CallSet) bool { return c.Knocks > 0 })
}

// CallButtons is a switch for each of a game's calls, and a knock if it has those. Their number
// follows from the game alone. A tap hands set all that has then been called.
func CallButtons(say *words.Words, m scoring.Match, called scoring.CallSet, set func(scoring.CallSet)) []kit.Button {
	v := m.Variant
	var buttons []kit.Button
	add := func(b kit.Button, next scoring.CallSet) {
		b.Size, b.Ink, b.IgnoreDoubleTap, b.Tap = 30, chalk.Green, true, func() { set(next) }
		buttons = append(buttons, b)
	}
	for i, c := range directCalls(v) {
		b := kit.Button{ID: callID(c), Label: say.Calls(v, c), Note: worthNote(m.Rules, c), Key: callKeys[i]}
		if c.Call != "" && c.Konter {
			b.Label = say.T("call.both")
		}
		next, on := switched(called, c)
		b.Selected = on
		if on && called.Knocks > 0 { // there is no room for one more button, so this one replaces Re
			b = kit.Button{ID: "knock less", Label: "−1", Note: say.T("call.knock-less"), Key: b.Key}
			next = scoring.CallSet{Call: called.Call, Knocks: called.Knocks - 1}
		}
		add(b, next)
	}
	if v.HasKnocks() {
		next := knocked(v, called)
		b := kit.Button{ID: "knock", Label: say.T("call.knock"), Key: "K"}
		if called.Knocks > 0 { // it shows what has been called, not what one more knock would give
			b.Note, b.Selected = worthNote(m.Rules, called), true
		}
		add(b, next)
	}
	return buttons
}

// callID is some calls in the match file's words, such as "re" or "mit konter".
func callID(c scoring.CallSet) string {
	switch {
	case !c.Konter:
		return string(c.Call)
	case c.Call == "":
		return "konter"
	}
	return string(c.Call) + " konter"
}

func worthNote(rules scoring.Rules, c scoring.CallSet) string {
	if rules.Raises == scoring.RaisesDouble {
		return "×" + strconv.Itoa(rules.Raised(c))
	}
	return "+" + strconv.Itoa(c.Worth())
}

// switched is what stands called after a tap on the switch for c, and whether that switch is on now.
// A switch leaves alone what it does not name, as the Matt and the Konter are called apart.
func switched(called, c scoring.CallSet) (next scoring.CallSet, on bool) {
	if (c.Call != "" && c.Call != called.Call) || (c.Konter && !called.Konter) {
		return scoring.CallSet{Call: cmp.Or(c.Call, called.Call), Konter: c.Konter || called.Konter}, false
	}
	if c.Call != "" {
		called.Call = ""
	}
	return scoring.CallSet{Call: called.Call, Konter: called.Konter && !c.Konter}, true
}

// knocked is what stands called after one more knock on the table. The first
// answers a Mit', so it is the Contra even if the Mit' was not marked.
func knocked(v scoring.Variant, called scoring.CallSet) scoring.CallSet {
	all := v.CallSets()
	return all[min(max(slices.Index(all, called), 0)+1, len(all)-1)]
}

// CallChoice is the part of a form that corrects a deal's calls. It is nil in a game without any.
func CallChoice(f *kit.Frame, say *words.Words, v scoring.Variant, called scoring.CallSet, set func(scoring.CallSet)) kit.View {
	choices, labels, heading := []scoring.CallSet{{}}, []string{say.T("deal.no-call")}, say.T("deal.call")
	for _, c := range directCalls(v) {
		choices, labels = append(choices, c), append(labels, say.Calls(v, c))
	}
	if v.HasKonter() {
		heading = say.T("deal.calls")
	}
	chosen := slices.Index(choices, scoring.CallSet{Call: called.Call, Konter: called.Konter})
	buttons := kit.Choices("call", labels, chosen, f.ByDevice(150, 104), func(i int) {
		if i != chosen {
			set(choices[i])
		}
	})
	knock := func(by int) func() {
		return func() {
			set(scoring.CallSet{Call: called.Call, Knocks: max(min(called.Knocks+by, scoring.MaxKnocks), 0)})
		}
	}
	knocks := kit.Stepper(f, "knocks", say.N("deal.knocks", called.Knocks), knock(-1), knock(1))
	return kit.If(len(choices) > 1, kit.Column{kit.Section(heading), buttons, kit.If(v.HasKnocks() && called.Call == scoring.Re, knocks)})
}
