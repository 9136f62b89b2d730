//go:build unix && !browser

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"couillon/app/internal/store/database"
)

func init() {
	hardships["cramped"] = func(opened bool) {
		if opened {
			limitFileSize(200_000)
		}
	}
	hardships["guest"] = func(opened bool) {
		const nobody = 65534
		if !opened && os.Getuid() == 0 { // nothing is read-only to root
			must(syscall.Setuid(nobody))
		}
	}
}

func TestAWriteThatTheSystemCutsShort(t *testing.T) {
	d := fresh(t)
	id := d.start("Killer", "", "", "")
	must(d.Close())
	out, _ := spawn("cramped", d.Dir).Output() // it ends with the fault
	saved := len(openAt(t, d.Dir).journal(id).Match.Deals)
	if want := fmt.Sprint("\n", saved, "\nthe disk is full\n"); !strings.HasSuffix(string(out), want) {
		t.Errorf("%d saved, after %q", saved, out)
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	d := fresh(t)
	d.play(d.start("Killer", "", "", ""), "AB")
	must(d.Close())
	must(os.Chmod(filepath.Dir(d.Dir), 0o755))
	must(os.Chmod(filepath.Join(d.Dir, database.FileName), 0o444))
	must(os.Chmod(d.Dir, 0o555))
	t.Cleanup(func() { must(os.Chmod(d.Dir, 0o755)) })
	before := contents(d.Dir)
	for _, dir := range []string{d.Dir, filepath.Join(d.Dir, "new")} {
		out, _ := spawn("guest", dir).Output() // it ends with the fault
		same(t, string(out), "permission denied, or the folder is read-only\n")
	}
	same(t, contents(d.Dir), before)
}
