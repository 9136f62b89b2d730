package kit_test

import (
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

func TestAFieldTakesTypingUpToItsLimit(t *testing.T) {
	r, reported := newRig(t), ""
	name := r.NewField("name", "", 1, 5, func(text string) { reported = text })
	r.show(kit.Column{name})
	r.tap("name")
	r.device.Type(" Léonard")
	equal(t, "the text", name.Text, " Léon")
	equal(t, "what was reported", reported, "Léon")
}

func TestEnterGoesToTheNextFieldOrSubmits(t *testing.T) {
	r, submitted := newRig(t), 0
	first, second := r.NewField("first", "", 1, 20, nil), r.NewField("second", "", 1, 20, nil)
	second.OnSubmit(func() { submitted++ })
	r.show(kit.Column{first, second})
	r.tap("first")
	for range 2 {
		r.device.Key(host.KeyEnter)
		r.device.RunPosted()
		equal(t, "the focus", r.device.Window().Focused, &second.TextField)
	}
	equal(t, "submitted", submitted, 1)
}

func TestTheFocusDoesNotOutlastItsScreen(t *testing.T) {
	r := newRig(t)
	name := r.NewField("name", "", 1, 20, nil)
	r.show(kit.Column{name})
	r.tap("name")
	r.Focus(name)
	r.Push(screenOf(kit.Column{name}))
	r.device.RunPosted()
	equal(t, "the focus", r.device.Window().Focused, nil)
}

func TestASoftKeyboardLeavesTheFieldInViewAndTheLayoutAlone(t *testing.T) {
	r := newRig(t)
	r.device.Mobile = true
	name := r.NewField("name", "", 1, 20, nil)
	r.show(kit.Page{Body: kit.Column{kit.Space(560), name}})
	r.tap("name")
	r.device.Resize(1280, 400)
	equal(t, "taken for a phone", r.Frame().Compact(), false)
	if place := r.place("name"); place.Y < 0 || place.Y+place.H > 400 {
		t.Errorf("the field lies at %v, out of view", place)
	}
}
