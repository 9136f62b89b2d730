//go:build unix

package safefile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestPermissions(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	kept := oldFile(t, "kept")
	must(t, os.Chmod(kept, 0o664))
	for path, want := range map[string]fs.FileMode{kept: 0o664, kept + ".new": 0o640} {
		must(t, Replace(path, writes("new")))
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode() != want {
			t.Errorf("%s has the mode %v, want %v", path, info.Mode(), want)
		}
	}
}

func TestALinkIsFollowed(t *testing.T) {
	for _, target := range []string{oldFile(t, "there"), filepath.Join(t.TempDir(), "not there yet")} {
		link := filepath.Join(t.TempDir(), "link")
		relative, err := filepath.Rel(filepath.Dir(link), target)
		must(t, err)
		must(t, os.Symlink(relative, link))
		must(t, Replace(link, writes("new")))
		holds(t, target, "new")
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("the link is gone: %v", err)
		}
	}
}

func TestAPipeIsWrittenDirectly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	read := make(chan []byte)
	go func() {
		text, _ := os.ReadFile(path)
		read <- text
	}()
	must(t, Replace(path, writes("new")))
	if got := <-read; string(got) != "new" {
		t.Errorf("the pipe gave %q", got)
	}
}

func TestAStreamThatTheShellPointedAtAFileIsNotReplaced(t *testing.T) {
	path := oldFile(t, "log")
	stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer stream.Close()
	must(t, Replace(fmt.Sprint("/dev/fd/", stream.Fd()), writes(" new")))
	holds(t, path, "old new")
}
