package folders

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// userFolders asks Windows, since OneDrive and the user can move these folders.
func userFolders(string) (places []Place) {
	for kind, id := range []*windows.KNOWNFOLDERID{
		Documents: windows.FOLDERID_Documents, Downloads: windows.FOLDERID_Downloads, Desktop: windows.FOLDERID_Desktop,
	} {
		if path, err := windows.KnownFolderPath(id, windows.KF_FLAG_DEFAULT); err == nil {
			places = append(places, Place{Kind(kind), path})
		}
	}
	return places
}

// drives does not look at the drives, because one on a lost network takes long to answer.
func drives() (paths []string) {
	present, _ := windows.GetLogicalDrives() // without them, a path can still be typed
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present&(1<<(letter-'A')) != 0 {
			paths = append(paths, string(letter)+`:\`)
		}
	}
	return paths
}

func isHidden(info fs.FileInfo) bool {
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
