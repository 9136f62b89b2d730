package native

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// tapInPicker taps a button of Fyne's own picker, which on the test driver stands in for the system's.
func (r *rig) tapInPicker(label string) {
	r.t.Helper()
	for _, object := range test.LaidOutObjects(r.canvas.Overlays().Top()) {
		if button, ok := object.(*widget.Button); ok && button.Text == label {
			test.Tap(button)
			return
		}
	}
	r.t.Fatalf("the picker has no button %q", label)
}

func TestAFileIsSavedUnderTheNameThatIsOffered(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	r := newRig(t, onMobile)
	r.native.SaveFile("slips.pdf", func(file io.WriteCloser, err error) {
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(file, "%PDF-"); err != nil || file.Close() != nil {
			t.Errorf("it could not be written: %v", err)
		}
	})
	r.tapInPicker("Save")
	if text, err := os.ReadFile(filepath.Join(home, "slips.pdf")); string(text) != "%PDF-" {
		t.Errorf("it holds %q (%v)", text, err)
	}
}

func TestACancelledPickerAnswersWithNoFile(t *testing.T) {
	r := newRig(t, onMobile)
	var none []bool
	r.native.OpenFile(func(file io.ReadCloser, err error) { none = append(none, file == nil && err == nil) })
	r.tapInPicker("Cancel")
	r.native.SaveFile("a.json", func(file io.WriteCloser, err error) { none = append(none, file == nil && err == nil) })
	r.tapInPicker("Cancel")
	if len(none) != 2 || !none[0] || !none[1] {
		t.Errorf("the answers were without a file: %v", none)
	}
}

func TestASavedFilesNameStaysTextInItsAddress(t *testing.T) {
	if got := fileURL("/home/zoé/a #1?.pdf").String(); got != "file:///home/zo%C3%A9/a%20%231%3F.pdf" {
		t.Error(got)
	}
}
