//go:build unix

package folders

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFolderIsListedWithItsNewestFileFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"Zoo", "été", "club", ".cache"} {
		must(t, os.Mkdir(name, 0o700))
	}
	for age, name := range []string{"m.json", "z.json", "a.json", ".hidden"} {
		must(t, os.WriteFile(name, nil, 0o600))
		must(t, os.Chtimes(name, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	must(t, os.Symlink("club", "link"))
	must(t, os.Symlink("nowhere", "broken"))
	must(t, syscall.Mkfifo("pipe", 0o600))
	entries, err := List(".")
	must(t, err)
	var got []string
	for _, e := range entries {
		if e.IsFolder {
			e.Name += "/"
		}
		got = append(got, e.Name)
	}
	if want := []string{"club/", "été/", "link/", "Zoo/", "m.json", "z.json", "a.json"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTypedAndPastedPaths(t *testing.T) {
	t.Setenv("HOME", "/home/odile")
	for typed, want := range map[string]string{
		"a.json":                          "/club/2026/a.json",
		"100%.json":                       "/club/2026/100%.json",
		"'t Hoekske.json":                 "/club/2026/'t Hoekske.json",
		"~a.json":                         "/club/2026/~a.json",
		"..":                              "/club",
		"/media/stick/":                   "/media/stick",
		"~":                               "/home/odile",
		"~/a.json":                        "/home/odile/a.json",
		`"/my club/a.json"`:               "/my club/a.json",
		"file:///my%20club/L%C3%A9on.csv": "/my club/Léon.csv",
	} {
		if got := Resolve("/club/2026", typed); got != want {
			t.Errorf("%s leads to %s, want %s", typed, got, want)
		}
	}
}

func TestPlacesHaveTheNamesThatTheDesktopGaveThem(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	for _, name := range []string{".config", "Documents", "Téléchargements $", "Desktop"} {
		must(t, os.Mkdir(filepath.Join(home, name), 0o700))
	}
	check := func(want ...Place) {
		t.Helper()
		if got := slices.DeleteFunc(Places(), func(p Place) bool { return p.Kind == Drive }); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	check(Place{Documents, home + "/Documents"}, Place{Desktop, home + "/Desktop"}, Place{Home, home})

	elsewhere := t.TempDir()
	must(t, os.WriteFile(home+"/.config/user-dirs.dirs", []byte(`# XDG_DOCUMENTS_DIR="$HOME/Documents"
XDG_DOCUMENTS_DIR="`+elsewhere+`"
XDG_DOWNLOAD_DIR="$HOME/Téléchargements \$"
XDG_DESKTOP_DIR="$HOME/"
`), 0o600))
	check(Place{Documents, elsewhere}, Place{Downloads, home + "/Téléchargements $"}, Place{Home, home})
}

func TestDrivesAreFoundAmongTheMounts(t *testing.T) {
	got := mountedDrives(`/dev/sda2 / ext4 rw 0 0
tmpfs /run tmpfs rw 0 0
/dev/sdb1 /media/odile/CLÉ\040USB vfat rw 0 0
/dev/sdc1 /run/media/odile/CLUB exfat rw 0 0
/dev/sdd1 /mnt ext4 rw 0 0
/dev/sde1 /mediatheque ext4 rw 0 0
`)
	if want := []string{"/media/odile/CLÉ USB", "/mnt", "/run/media/odile/CLUB"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
