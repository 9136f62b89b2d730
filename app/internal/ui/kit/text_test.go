package kit_test

import (
	"strings"
	"testing"

	"couillon/app/internal/ui/kit"
)

func TestTextWrapsThenShrinksThenIsCut(t *testing.T) {
	const sentence = "Odile and Marcel win the match"
	r := newRig(t)
	drawIn := func(width, height float32) kit.DrawnText {
		t.Helper()
		r.show(placed(kit.Rect{W: width, H: height}, kit.Text{Text: sentence}))
		text := r.Frame().Texts[0]
		if text.Rect.W > width || text.Rect.H > height+1 {
			t.Errorf("%q takes %v of %v by %v", text.Text, text.Rect, width, height)
		}
		return text
	}
	if text := drawIn(600, 100); text.Text != sentence || text.Size != kit.Body {
		t.Errorf("with room to spare it is %+v", text.Block)
	}
	if text := drawIn(200, 100); !strings.Contains(text.Text, "\n") || text.Size != kit.Body {
		t.Errorf("in a narrow place it is %+v", text.Block)
	}
	if text := drawIn(200, 31); text.Cut || text.Size >= kit.Body {
		t.Errorf("in a low place it is %+v", text.Block)
	}
	if text := drawIn(60, 16); !text.Cut || text.Size != kit.MinTextSize || !strings.HasSuffix(text.Text, "…") {
		t.Errorf("in a tiny place it is %+v", text.Block)
	}
	equal(t, "what a screen reader says of the cut text", r.Description().Elements[0].Name, sentence)
}

func TestTextSizeFollowsTheSettingAndTheDevice(t *testing.T) {
	r := newRig(t)
	r.LargeText = true
	r.show(kit.Text{Text: "Us", Size: 40})
	equal(t, "large text on a tablet", r.Frame().Texts[0].Size, 50)
	r.device.Resize(360, 740)
	equal(t, "large text on a phone", r.Frame().Texts[0].Size, 40)
}
