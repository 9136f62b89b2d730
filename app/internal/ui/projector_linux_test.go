package ui_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
)

func TestAResultIsEnteredBesideTheProjectorsWindow(t *testing.T) {
	l, e := newLive(t, "", 1, 2300), sample.Tournament(4, 2, 0)
	l.guide.Must(e.Announce(0))
	l.guide.OpenTournament(e)
	l.guide.Stop()
	l.guide.Must(os.CopyFS(l.dir, os.DirFS(l.guide.Dir)))
	l.guide.Start()
	l.guide.AllowSecondWindow()
	l.open("Couillon", uitest.Tablet)
	first, hall := l.Window("Couillon"), image.Rect(1290, 0, 2290, 620)
	project := func() []byte {
		at := l.guide.Find("projector")
		l.guide.Tap("projector")
		l.Do("mousemove %.0f %.0f click 1", at.X, at.Y)
		l.Do("windowmove %s %d 0 windowfocus %s", l.Window("Couillon .* Projector"), hall.Min.X, first)
		l.Until("the projector to be drawn", func() bool { return l.Chalked(hall) })
		l.steady(l.area)
		return l.steady(hall)
	}

	// Opened from the round it has one page and no clock, so nothing but the result can change it.
	l.press("next", 0, 0)
	before := project()
	for _, id := range []string{"table 0", "key 3", "next", "key 8"} {
		l.press(id, 0, 0)
	}
	if !bytes.Equal(l.steady(hall), before) {
		t.Error("the projector changed before the result was saved")
	}
	l.press("save", 0, 0)
	after := l.steady(hall)
	if bytes.Equal(after, before) {
		t.Error("the projector did not follow the result")
	}
	if dir := os.Getenv("COUILLON_SHOTS"); dir != "" {
		var picture bytes.Buffer
		l.guide.Must(png.Encode(&picture, l.Picture(l.area.Union(hall))))
		l.guide.Must(os.WriteFile(filepath.Join(dir, "both_windows.png"), picture.Bytes(), 0o600))
	}

	at := l.guide.Projector().Find("close")
	l.guide.Projector().Tap("close")
	l.Do("mousemove %.0f %.0f click 1", float32(hall.Min.X)+at.X, at.Y)
	l.Until("the projector to close", func() bool { return !l.Chalked(hall) })
	if !bytes.Equal(project(), after) {
		t.Error("opened again, the projector looks different")
	}
	l.kill()
}
