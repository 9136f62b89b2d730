package uitest

import (
	"os"
	"path/filepath"

	"couillon/app/internal/ui/services"
)

// TapAndWait taps controls, and waits after each for what it started.
func (r *Rig) TapAndWait(ids ...string) {
	r.T.Helper()
	for _, id := range ids {
		r.Tap(id)
		r.WaitForJobs()
	}
}

// OpenFileBy taps what asks for a file, and picks one that holds some text.
func (r *Rig) OpenFileBy(id, text string) {
	r.T.Helper()
	folder := r.T.TempDir()
	r.Must(os.WriteFile(filepath.Join(folder, "picked"), []byte(text), 0o600))
	r.Remember(services.KeyFolder, folder)
	r.TapAndWait(id, "entry picked", "choose")
}

// ReadFile is the text of a file.
func (r *Rig) ReadFile(path string) string {
	r.T.Helper()
	text, err := os.ReadFile(path)
	r.Must(err)
	return string(text)
}

// SaveFileBy taps what saves a file, takes the name that is offered, and returns the file's path.
func (r *Rig) SaveFileBy(id string) (path string) {
	r.T.Helper()
	folder := r.T.TempDir()
	r.Remember(services.KeyFolder, folder)
	r.TapAndWait(id, "choose")
	saved, err := os.ReadDir(folder)
	if err != nil || len(saved) != 1 {
		r.T.Fatalf("it saved %v (%v); the screen says:\n%s", saved, err, r.Text())
	}
	return filepath.Join(folder, saved[0].Name())
}
