package ui

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"couillon/app/internal/store"
)

// pickAsAndroid makes the picker answer with a file from another goroutine, having emptied it if it is to be saved.
func (r *rig) pickAsAndroid(path string) {
	r.device.PickToOpen = func() (io.ReadCloser, error) { return os.Open(path) }
	r.device.PickToSave = func(string) (io.WriteCloser, error) { return os.Create(path) }
}

func writes(text string) fileWriter {
	return func(_ context.Context, w io.Writer, _ store.Progress) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func TestSavingAndOpeningThroughTheSystemsPicker(t *testing.T) {
	r := newRig(t)
	path, content := r.withOldBackup(), strings.Repeat("0123456789", 250_000)
	r.pickAsAndroid(path)
	r.saveFile("a.json", writes(content), nil)
	r.idle()
	r.sees("The file is in the folder that you chose.")
	if parts, _ := filepath.Glob(filepath.Join(r.dir, "*.part")); r.read(path) != content || parts != nil {
		t.Errorf("wrote %d bytes of %d, and left %v", len(r.read(path)), len(content), parts)
	}
	var read []byte
	r.openFile("", func(_ context.Context, file io.Reader, _ store.Progress) (err error) {
		read, err = io.ReadAll(file)
		return err
	}, r.Pop)
	r.idle()
	if string(read) != content || r.Depth() != 1 {
		t.Errorf("read %d bytes of %d, at depth %d", len(read), len(content), r.Depth())
	}
}

func TestTheSystemsPickerOpensOnlyOnceTheContentIsWhole(t *testing.T) {
	r := damagedClub(t)
	path := r.withOldBackup()
	r.pickAsAndroid(path)
	r.step("make backup")
	r.sees("The history is damaged")
	r.untouched(path)

	r.saveFile("backup.json", fillsTheDisk, nil)
	r.idle()
	r.sees("The disk is full.")
	r.untouched(path)

	r.saveFile("backup.json", awaitsCancel, nil)
	r.until(r.halfWay)
	r.step("cancel")
	r.untouched(path)
}

func TestCancellingTheSystemsPicker(t *testing.T) {
	r := newRig(t)
	r.device.PickToOpen = func() (io.ReadCloser, error) { return nil, nil }
	r.device.PickToSave = func(string) (io.WriteCloser, error) { return nil, nil }
	r.step("history", "backup", "make backup", "restore")
	r.sees("Make a backup")
	r.seesNo("Last backup")
}

// fullFile is a file on a disk without room.
type fullFile struct{ io.Closer }

func (fullFile) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAPickedFileThatCannotBeFilledIsReportedAndNotDeleted(t *testing.T) {
	r := newRig(t)
	path := r.withOldBackup()
	r.device.PickToSave = func(string) (io.WriteCloser, error) {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return fullFile{file}, err
	}
	r.saveFile("backup.json", writes("{}"), func() { t.Error("it passed for saved") })
	r.idle()
	r.sees("The disk is full.", "The file that you chose is incomplete.")
	r.audit("incomplete file")
	r.untouched(path)
}
