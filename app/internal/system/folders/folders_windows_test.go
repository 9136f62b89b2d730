package folders

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/windows"
)

func TestWindowsNamesItsDocumentsFolderAndDrives(t *testing.T) {
	places := Places()
	if len(places) == 0 || places[0].Kind != Documents || !filepath.IsAbs(places[0].Path) {
		t.Errorf("the documents are not first in %v", places)
	}
	if drive := strings.ToUpper(filepath.VolumeName(t.TempDir())) + `\`; !slices.Contains(places, Place{Drive, drive}) {
		t.Errorf("no %s in %v", drive, places)
	}
}

func TestWhatWindowsHidesIsNotListed(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"club.json", "desktop.ini"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := windows.SetFileAttributes(windows.StringToUTF16Ptr(filepath.Join(folder, "desktop.ini")), windows.FILE_ATTRIBUTE_HIDDEN); err != nil {
		t.Fatal(err)
	}
	if entries, err := List(folder); err != nil || len(entries) != 1 || entries[0].Name != "club.json" {
		t.Errorf("got %v, %v", entries, err)
	}
}

func TestTypedAndPastedWindowsPaths(t *testing.T) {
	t.Setenv("USERPROFILE", `C:\Users\Odile`)
	for typed, want := range map[string]string{
		`a.json`:                      `D:\club\a.json`,
		`..`:                          `D:\`,
		`\other`:                      `D:\other`,
		`E:`:                          `E:\`,
		`E:/backups/a.json`:           `E:\backups\a.json`,
		`~\a.json`:                    `C:\Users\Odile\a.json`,
		`"C:\my club\a.json"`:         `C:\my club\a.json`,
		`file:///C:/my%20club/a.json`: `C:\my club\a.json`,
		`\\server\club\a.json`:        `\\server\club\a.json`,
	} {
		if got := Resolve(`D:\club`, typed); got != want {
			t.Errorf("%s leads to %s, want %s", typed, got, want)
		}
	}
}
