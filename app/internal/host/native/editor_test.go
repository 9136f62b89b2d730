package native

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"couillon/app/internal/ui/kit"
)

// focus gives a field the keyboard, and returns its editor.
func (r *rig) focus(field *kit.Field) *editor {
	r.t.Helper()
	r.Focus(field)
	r.settle()
	e, ok := r.canvas.Focused().(*editor)
	if !ok || r.native.Window().Focused != &field.TextField {
		r.t.Fatalf("%q did not get the focus", field.ID)
	}
	return e
}

func TestTextGoesBothWaysBetweenAFieldAndItsEditor(t *testing.T) {
	r := newRig(t, onDesktop)
	var changes int
	field := r.NewField("name", "Lé", 1, 6, func(string) { changes++ })
	field.Placeholder = "Name"
	r.show(field)
	e := r.focus(field)
	test.Type(e, "on et Odile")
	if field.Text != "Léon e" || e.Text != field.Text || changes != 4 || e.PlaceHolder != "Name" {
		t.Errorf("the field has %q after %d changes, and its editor %q for %q", field.Text, changes, e.Text, e.PlaceHolder)
	}
	field.SetText("Mia")
	if e.Text != "Mia" || changes != 5 || r.canvas.Focused() != e {
		t.Errorf("the editor has %q after %d changes", e.Text, changes)
	}
	r.Unfocus()
	field.SetText("Odil")
	test.Type(r.focus(field), "e")
	if field.Text != "Odile" {
		t.Errorf("typing on gave %q", field.Text)
	}
}

func TestEnterGoesOnOrSubmitsOrBreaksTheLine(t *testing.T) {
	r := newRig(t, onDesktop)
	first, second, note := r.NewField("first", "", 1, 9, nil), r.NewField("second", "", 1, 9, nil), r.NewField("note", "a", 3, 9, nil)
	second.OnSubmit(r.button("submitted").Tap)
	r.show(first, second, note)
	r.focus(first)
	r.strike(fyne.KeyReturn)
	r.strike(fyne.KeyReturn)
	r.settle()
	r.expectTapped("submitted")
	r.focus(note)
	r.strike(fyne.KeyReturn)
	if note.Text != "a\n" {
		t.Errorf("the note is %q", note.Text)
	}
}

func TestDoneOnTheSoftKeyboardLeavesNoCursorBehind(t *testing.T) {
	r := newRig(t, onMobile)
	field := r.NewField("first", "", 1, 9, nil)
	r.show(field, r.NewField("second", "", 1, 9, nil))
	r.focus(field)
	r.strike(fyne.KeyReturn)
	if r.canvas.Focused() != nil {
		t.Error("a field has the focus, and no keyboard")
	}
}

func TestEscapeAndBackLeaveAScreenFromInsideAField(t *testing.T) {
	r := newRig(t, onMobile)
	r.show()
	for _, key := range []fyne.KeyName{fyne.KeyEscape, mobile.KeyBack} {
		field := r.NewField("name", "", 1, 9, nil)
		r.show(field)
		r.focus(field)
		r.strike(key)
		if len(r.Screens()) != 1 || r.canvas.Focused() != nil || len(r.native.editors) != 0 {
			t.Errorf("%s left %d screens and %d editors", key, len(r.Screens()), len(r.native.editors))
		}
	}
}

func TestASlowPressInAFieldOpensAMenuOnlyOnADesktop(t *testing.T) {
	for _, isMobile := range []bool{onDesktop, onMobile} {
		r := newRig(t, isMobile)
		field := r.NewField("name", "", 1, 9, nil)
		r.show(field)
		test.TapSecondary(r.focus(field))
		if menu := r.canvas.Overlays().Top() != nil; menu == isMobile {
			t.Errorf("mobile: %v, menu: %v", isMobile, menu)
		}
	}
}

func TestAFieldStaysInViewOverTheSoftKeyboard(t *testing.T) {
	r := newRig(t, onMobile)
	field := r.NewField("name", "", 1, 9, nil)
	r.show(kit.Space(1200), field)
	for _, height := range []float32{800, 420} {
		e := r.focus(field)
		r.native.window.Resize(fyne.NewSize(1280, height))
		top := r.native.app.Driver().AbsolutePositionForObject(e).Y
		if top < 0 || top+e.Size().Height > height || r.Frame().Compact() {
			t.Errorf("in a window %v high the editor is at %v; as on a phone: %v", height, top, r.Frame().Compact())
		}
	}
}

func TestEditorsFollowTheSizeOfText(t *testing.T) {
	r := newRig(t, onDesktop)
	field := r.NewField("name", "Odile", 1, 9, nil)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return kit.Page{Body: kit.Fill{View: kit.Column{field}}} }))
	e := r.focus(field)
	small := e.MinSize().Height
	r.LargeText = true
	r.Redraw()
	if theme.TextSize() != r.Frame().TextSize(kit.Body) || e.MinSize().Height <= small {
		t.Errorf("text is %v high, and the editor went from %v to %v", theme.TextSize(), small, e.MinSize().Height)
	}
	large := theme.TextSize()
	r.show(field) // on a page that is magnified
	if theme.TextSize() <= large {
		t.Errorf("text stays %v high", theme.TextSize())
	}
}
