package native

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestAPhoneHasNoSecondWindow(t *testing.T) {
	if newRig(t, onMobile).native.OpenWindow("Projector", func() {}) != nil {
		t.Error("it opened one")
	}
}

func TestTheDeviceStaysAwakeForEitherWindow(t *testing.T) {
	d := newDevice(t)
	first := newHost(d, test.NewTempWindow(t, nil), onDesktop)
	second := first.OpenWindow("Projector", func() {})
	first.KeepAwake(true)
	second.KeepAwake(true)
	first.KeepAwake(false)
	d.lifecycle.enterForeground()
	second.KeepAwake(false)
	if want := []bool{true, true, true, true, false}; !slices.Equal(d.driver.awake, want) {
		t.Errorf("got %v, want %v", d.driver.awake, want)
	}
}

func TestASecondWindowLeavesTheStyleOfFieldsAloneAndTellsOfItsClosing(t *testing.T) {
	r, closed := newRig(t, onDesktop), 0
	r.show()
	theme := r.native.app.Settings().Theme()
	second := r.native.OpenWindow("Projector", func() { closed++ })
	r.ForWindow(second)
	second.Raise()
	second.Close()
	r.settle()
	if closed != 1 || r.native.app.Settings().Theme() != theme {
		t.Errorf("closed %d times, or the theme changed", closed)
	}
}
