package ui

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"couillon/app/internal/safefile"
	"couillon/app/internal/store"
)

// fileReader and fileWriter take in or make a file's content. They run in the background.
type (
	fileReader func(context.Context, io.Reader, store.Progress) error
	fileWriter func(context.Context, io.Writer, store.Progress) error
)

const fileBufferSize = 1 << 16

// openFile asks for a file and has it read. If that goes well it calls done; if not, it says why.
func (a *app) openFile(title string, read fileReader, done func()) {
	if a.World.Window().HasFilePicker {
		a.openWithPicker(title, read, done)
		return
	}
	a.chooseFile("", func(path string) {
		a.Pop()
		file, err := os.Open(path)
		if !a.fileFault(a.Say.T("files.not-read"), err) {
			a.readAndClose(title, file, read, done)
		}
	})
}

func (a *app) readAndClose(title string, file io.ReadCloser, read fileReader, done func()) {
	a.work(title, func(ctx context.Context, progress store.Progress) error {
		defer file.Close()
		return read(ctx, file, progress)
	}, func(err error) {
		if !a.fileFault(a.Say.T("files.not-read"), err) {
			done()
		}
	})
}

// saveFile asks where to save a file and has it written. A file that is there
// already is not touched until all is written. It says how that went, and if
// well, calls done, which may be nil.
func (a *app) saveFile(name string, write fileWriter, done func()) {
	saved := func(where string) {
		a.Tell(a.Say.T("files.saved"), where)
		if done != nil {
			done()
		}
	}
	if a.World.Window().HasFilePicker {
		a.saveWithPicker(name, write, saved)
		return
	}
	a.chooseFile(name, func(path string) {
		a.work(a.Say.T("files.saving"), func(ctx context.Context, progress store.Progress) error {
			return safefile.Replace(path, func(part *os.File) error { return write.into(ctx, part, progress) })
		}, func(err error) {
			// Where the place is at fault the chooser stays, so that another can be tried.
			if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, store.ErrDamaged) {
				a.Pop()
			}
			if !a.fileFault(a.Say.T("files.not-saved"), err) {
				saved(a.Say.T("files.saved-as", "Name", filepath.Base(path)) + "\n" + a.Say.T("files.saved-in", "Folder", filepath.Dir(path)))
			}
		})
	})
}

// into writes all the content. It fails after a cancel, also if the writer did not notice it.
func (write fileWriter) into(ctx context.Context, file io.Writer, progress store.Progress) error {
	buffer := bufio.NewWriterSize(file, fileBufferSize)
	if err := write(ctx, buffer, progress); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	return ctx.Err()
}

// fileFault reports whether there was a fault, and tells its cause unless the user cancelled.
func (a *app) fileFault(title string, err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) && !a.offerRepair(err) {
		a.Tell(title, sentence(a.Say.Error(err)))
	}
	return err != nil
}

// datedName is a file name that holds none of the user's text, and will not replace an earlier file.
func datedName(what string, at time.Time, extension string) string {
	return "couillon-" + what + "-" + at.Format("2006-01-02-1504") + extension
}
