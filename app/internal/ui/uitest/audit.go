package uitest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// LayoutFaults lists what is cut, off the screen, overlapping, too small or untranslated.
func LayoutFaults(f *kit.Frame) (found []string) {
	fault := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	outside := func(r, clip kit.Rect) bool {
		in := r.Within(clip.Inset(-1, -1))
		scrolls := clip != f.Rect
		return in.W < r.W-0.1 || !scrolls && in.H < r.H-0.1
	}
	ids := map[string]bool{}
	for i, c := range f.Controls {
		if ids[c.ID] {
			fault("two controls are called %q", c.ID)
		}
		ids[c.ID] = true
		if !c.AcceptsRub && min(c.Rect.W, c.Rect.H) < kit.ControlHeight-0.1 {
			fault("control %q is only %.0f by %.0f", c.ID, c.Rect.W, c.Rect.H)
		}
		if outside(c.Rect, c.Clip) {
			fault("control %q is off the screen", c.ID)
		}
		for _, other := range f.Controls[:i] {
			if c.Rect.Within(c.Clip).Overlaps(other.Rect.Within(other.Clip)) {
				fault("controls %q and %q overlap", c.ID, other.ID)
			}
		}
	}
	for i, w := range f.Texts {
		shown := w.Rect.Inset(0.5, 1).Within(w.Clip)
		switch {
		case strings.Contains(w.Text, words.Unsaid):
			fault("%q is not in the catalogue", w.Text)
		case w.Cut:
			fault("%q is cut", w.Text)
		case outside(w.Rect, w.Clip):
			fault("%q is off the screen", w.Text)
		}
		for _, other := range f.Texts[:i] {
			if shown.Overlaps(other.Rect.Within(other.Clip)) {
				fault("%q and %q overlap", w.Text, other.Text)
			}
		}
		for _, c := range f.Controls {
			if in := shown.Within(c.Rect); shown.Overlaps(c.Rect.Within(c.Clip)) && (in.W < shown.W-1 || in.H < shown.H-1) {
				fault("%q crosses the frame of %q", w.Text, c.ID)
			}
		}
	}
	return found
}

// leaveIt finds a label that says to leave or to keep things as they are, by language.
var leaveIt = map[string]*regexp.Regexp{
	"en": regexp.MustCompile(`^(Leave|Keep|Change nothing|Cancel)\b`),
	"fr": regexp.MustCompile(`^((Les? )?([Ll]aisser|[Gg]arder)|Ne rien|Revenir$)`),
	"nl": regexp.MustCompile(`(?i)^[^,]*\b(laten|(be)?houden|niets veranderen|annuleren)\b`),
	"de": regexp.MustCompile(`(?i)^[^,]*\b(lassen|behalten|nichts ändern|^abbrechen)\b`),
}

// answersThatLeave lists such buttons. Of two on one screen, one would save and the other discard.
func answersThatLeave(code string, d host.Description) (names []string) {
	for _, e := range d.Elements {
		if e.Role == host.RoleButton && leaveIt[code].MatchString(e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

// Audit checks the screen on show at each size, in each language, with both text sizes.
func (r *Rig) Audit(name string) {
	r.T.Helper()
	window, say, large := r.Size, r.Say, r.LargeText
	r.Wait(kit.MotionTime)
	still := r.NoAnimation
	r.NoAnimation, r.LayoutOnly = true, true
	for _, size := range []Size{Tablet, TabletUpright, Phone, PhoneOnSide} {
		r.Resize(size)
		for _, r.Say = range catalogues {
			for _, r.LargeText = range []bool{false, true} {
				r.Redraw()
				where := fmt.Sprintf("%s %.0fx%.0f %s", name, size.Width, size.Height, r.Say.Code)
				if r.LargeText {
					where += " large"
				}
				for _, fault := range LayoutFaults(r.Frame()) {
					r.T.Errorf("%s: %s", where, fault)
				}
				if both := answersThatLeave(r.Say.Code, r.Description()); len(both) > 1 {
					r.T.Errorf("%s: %q all seem to leave things as they are", where, both)
				}
				for _, e := range r.Description().Elements {
					if e.Name == "" || strings.Contains(e.Name, words.Unsaid) {
						r.T.Errorf("%s: a screen reader calls the %s %q %q", where, e.Role, e.ID, e.Name)
					}
				}
				if os.Getenv("COUILLON_SHOTS") != "" && (r.Say.Code == "fr" && !r.LargeText || r.Say.Code == "de" && r.LargeText) {
					r.LayoutOnly = false
					r.Redraw()
					r.Screenshot(where)
					r.LayoutOnly = true
				}
				if size == Tablet && !r.LargeText {
					r.saveText(name)
				}
			}
		}
	}
	r.Say, r.LargeText, r.LayoutOnly = say, large, false
	r.Resize(window)
	r.Redraw()
	r.NoAnimation = still
}

// saveText saves what the screen says in the folder COUILLON_TEXTS, if that is set, to be read as running text.
func (r *Rig) saveText(name string) {
	if dir := os.Getenv("COUILLON_TEXTS"); dir != "" {
		file := strings.ReplaceAll(name, " ", "_") + "." + r.Say.Code + ".txt"
		r.Must(os.WriteFile(filepath.Join(dir, file), []byte(r.Text()+"\n"), 0o600))
	}
}

var catalogues = func() (all []*words.Words) {
	for _, l := range words.Languages {
		all = append(all, words.In(l.Code))
	}
	return all
}()
