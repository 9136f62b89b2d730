// Package folders finds and lists the folders of a desktop computer, for the
// screen on which a file is chosen.
package folders

import (
	"cmp"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/names/fold"
)

// Entry is a file or a folder inside a folder.
type Entry struct {
	Name     string
	IsFolder bool
	Changed  time.Time
}

// List lists a folder: first its folders by name, then its files, the newest
// first. It leaves out what is hidden, and what is neither, such as a pipe.
func List(folder string) ([]Entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var subfolders, files []Entry
	folded := map[string]string{}
	for _, f := range found {
		info, err := f.Info()
		if err != nil || strings.HasPrefix(f.Name(), ".") || isHidden(info) {
			continue
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			info, err = os.Stat(filepath.Join(folder, f.Name()))
		}
		switch {
		case err != nil: // a link that leads nowhere
		case info.IsDir():
			subfolders, folded[f.Name()] = append(subfolders, Entry{Name: f.Name(), IsFolder: true}), fold.Text(f.Name())
		case IsFile(info):
			files = append(files, Entry{Name: f.Name(), Changed: info.ModTime()})
		}
	}
	slices.SortStableFunc(subfolders, func(a, b Entry) int { return cmp.Compare(folded[a.Name], folded[b.Name]) })
	slices.SortStableFunc(files, func(a, b Entry) int { return b.Changed.Compare(a.Changed) })
	return append(subfolders, files...), nil
}

// IsFile reports whether something is an ordinary file. Windows calls one that
// a cloud service keeps "irregular", and it counts too.
func IsFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

// Resolve is the full path for what was typed or pasted while a folder was on
// show. It takes "~" for the home folder, and the quotes or the file: address
// with which file managers copy a path.
func Resolve(folder, typed string) string {
	if len(typed) > 2 && strings.ContainsAny(typed[:1], `"'`) && strings.HasSuffix(typed, typed[:1]) {
		typed = typed[1 : len(typed)-1]
	}
	if address, err := url.Parse(typed); err == nil && strings.HasPrefix(typed, "file:///") {
		typed = address.Path
		if filepath.VolumeName(typed[1:]) != "" { // file:///C:/Users
			typed = typed[1:]
		}
	}
	if rest, found := strings.CutPrefix(typed, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	switch volume := filepath.VolumeName(typed); {
	case volume != "":
		return filepath.Join(volume+string(filepath.Separator), typed[len(volume):])
	case typed != "" && os.IsPathSeparator(typed[0]):
		return filepath.Clean(filepath.VolumeName(folder) + typed)
	}
	return filepath.Join(folder, typed)
}
