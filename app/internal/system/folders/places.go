package folders

import (
	"os"
	"slices"
)

// Kind is what a place is for.
type Kind int

// The kinds of place.
const (
	Documents Kind = iota
	Downloads
	Desktop
	Home
	Drive // a memory stick, another disk or a Windows drive letter
)

// Place is a folder that is one tap away.
type Place struct {
	Kind Kind
	Path string
}

// Places lists the user's usual folders that exist, the likeliest first, and then the drives.
func Places() []Place {
	var places []Place
	if home, err := os.UserHomeDir(); err == nil {
		places = slices.DeleteFunc(userFolders(home), func(p Place) bool { return p.Path == home })
		places = append(places, Place{Home, home})
	}
	var existing []Place
	for _, p := range places {
		if isFolder(p.Path) && !slices.ContainsFunc(existing, func(other Place) bool { return other.Path == p.Path }) {
			existing = append(existing, p)
		}
	}
	for _, path := range drives() {
		existing = append(existing, Place{Drive, path})
	}
	return existing
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
