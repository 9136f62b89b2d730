//go:build !windows

package folders

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"couillon/internal/pattern"
)

// userFolders reads user-dirs.dirs, in which a Linux desktop gives these folders
// their names in the user's language. Without it they have their English names.
func userFolders(home string) []Place {
	config := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config"))
	settings, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs"))
	find := func(variable, english string) string {
		line := regexp.MustCompile(`(?m)^\s*` + variable + `="(\$HOME)?(/.*)?"`).FindStringSubmatch(string(settings))
		if line == nil {
			return filepath.Join(home, english)
		}
		path := shellEscape().ReplaceAllString(line[2], "$1")
		if line[1] != "" || path == "" {
			return filepath.Join(home, path)
		}
		return filepath.Clean(path)
	}
	return []Place{
		{Documents, find("XDG_DOCUMENTS_DIR", "Documents")},
		{Downloads, find("XDG_DOWNLOAD_DIR", "Downloads")},
		{Desktop, find("XDG_DESKTOP_DIR", "Desktop")},
	}
}

var shellEscape, octalEscape = pattern.Lazy(`\\(.)`), pattern.Lazy(`\\[0-3][0-7][0-7]`)

func drives() []string {
	if runtime.GOOS == "darwin" {
		volumes, _ := filepath.Glob("/Volumes/[^.]*") // the pattern is sound
		return volumes
	}
	mounts, _ := os.ReadFile("/proc/self/mounts") // without them, a path can still be typed
	return mountedDrives(string(mounts))
}

// mountedDrives picks from Linux's table of mounts those in the usual places for removable drives.
func mountedDrives(mounts string) (paths []string) {
	for line := range strings.Lines(mounts) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		path := octalEscape().ReplaceAllStringFunc(fields[1], func(escape string) string {
			code, _ := strconv.ParseUint(escape[1:], 8, 8) // the pattern has checked it
			return string([]byte{byte(code)})
		})
		for _, usual := range []string{"/media/", "/run/media/", "/mnt/"} {
			if strings.HasPrefix(path+"/", usual) {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// isHidden has nothing to add to the rule that a name starting with a dot is hidden.
func isHidden(fs.FileInfo) bool { return false }
