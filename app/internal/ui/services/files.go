package services

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/system/safefile"
)

// FileReader and FileWriter take in or make a file's content. They run in the background.
type (
	FileReader func(context.Context, io.Reader, model.Progress) error
	FileWriter func(context.Context, io.Writer, model.Progress) error
)

const fileBufferSize = 1 << 16

// OpenFile asks for a file and has it read. If that goes well it calls done; if not, it says why.
func (a *App) OpenFile(title string, read FileReader, done func()) {
	if a.Host.Window().HasFilePicker {
		a.openWithPicker(title, read, done)
		return
	}
	a.chooseFile("", func(path string) {
		a.Pop()
		file, err := os.Open(path)
		if !a.readFailed(err) {
			a.readAndClose(title, file, read, done)
		}
	})
}

func (a *App) readAndClose(title string, file io.ReadCloser, read FileReader, done func()) {
	a.runWithProgress(title, func(ctx context.Context, progress model.Progress) error {
		defer file.Close()
		return read(ctx, file, progress)
	}, func(err error) {
		if !a.readFailed(err) {
			done()
		}
	})
}

// SaveFile asks where to save a file and has it written. A file that is there
// already is not touched until all is written. It says how that went, and once
// the file is known to have arrived, calls done, which may be nil.
func (a *App) SaveFile(name string, write FileWriter, done func()) {
	if sharer, ok := a.Host.(host.Sharer); ok {
		a.saveBySharing(sharer, name, write, done)
		return
	}
	if a.Host.Window().HasFilePicker {
		a.saveWithPicker(name, write, func(where string) { a.tellDelivered(a.Say.T("files.saved"), where, done) })
		return
	}
	a.chooseFile(name, func(path string) {
		a.runWithProgress(a.Say.T("files.saving"), func(ctx context.Context, progress model.Progress) error {
			return safefile.Replace(path, func(part *os.File) error { return write.into(ctx, part, progress) })
		}, func(err error) {
			// Where the place is at fault the chooser stays, so that another can be tried.
			if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, model.ErrDamaged) {
				a.Pop()
			}
			if a.saveFailed(err) {
				return
			}
			a.tellAndOfferToView(a.Say.T("files.saved"), a.Say.T("files.saved-as", "Name", filepath.Base(path))+"\n"+a.Say.T("files.saved-in", "Folder", filepath.Dir(path)), path)
			if done != nil {
				done()
			}
		})
	})
}

func (a *App) tellDelivered(title, where string, done func()) {
	a.Tell(title, where)
	if done != nil {
		done()
	}
}

// into writes all the content to a file. It fails after a cancel, also if the writer did not notice it.
func (write FileWriter) into(ctx context.Context, file io.Writer, progress model.Progress) error {
	buffer := bufio.NewWriterSize(file, fileBufferSize)
	if err := write(ctx, buffer, progress); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	return ctx.Err()
}

// readFailed reports whether there was an error, and tells its cause unless the user cancelled.
func (a *App) readFailed(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		a.TellError("read a file", a.Say.T("files.not-read"), err)
	}
	return err != nil
}

// saveFailed reports whether there was an error, and tells its cause unless the user cancelled.
func (a *App) saveFailed(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		a.TellError("save a file", a.Say.T("files.not-saved"), err)
	}
	return err != nil
}
