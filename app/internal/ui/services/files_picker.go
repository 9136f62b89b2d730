package services

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
)

// pickingScreen lies under the system's picker, so that no key reaches a screen that the user cannot see.
type pickingScreen struct{ title string }

func (s *pickingScreen) View(*kit.Frame) kit.View { return kit.Page{Title: s.title} }

// afterPicker goes on, on the UI's goroutine, once the picker has answered.
func (a *App) afterPicker(under *pickingScreen, then func()) {
	go a.Post(func() {
		if a.Top() == kit.Screen(under) {
			a.Pop()
		}
		then()
	})
}

func (a *App) openWithPicker(title string, read FileReader, done func()) {
	under := &pickingScreen{a.Say.T("files.choose")}
	a.Push(under)
	a.Host.OpenFile(func(file io.ReadCloser, err error) {
		a.afterPicker(under, func() {
			if a.readFailed(err) || file == nil {
				return
			}
			a.readAndClose(title, file, func(ctx context.Context, r io.Reader, progress model.Progress) error {
				return read(ctx, bufio.NewReaderSize(r, fileBufferSize), progress) // on Android each read is a call into Java
			}, done)
		})
	})
}

// saveWithPicker finishes the content in a temporary file before the picker
// opens, because the picker empties the file that is chosen.
func (a *App) saveWithPicker(name string, write FileWriter, saved func(where string)) {
	content, err := os.CreateTemp(a.Options.Data, "save-*.part")
	if a.saveFailed(err) {
		return
	}
	// An open file outlives its name on Android and iOS, so nothing is left if the app is killed.
	a.Log.Error("remove a temporary file", os.Remove(content.Name()))
	a.runWithProgress(a.Say.T("files.preparing"), func(ctx context.Context, progress model.Progress) error {
		return write.into(ctx, content, progress)
	}, func(err error) {
		if a.saveFailed(err) {
			a.Log.Error("close a temporary file", content.Close())
			return
		}
		under := &pickingScreen{a.Say.T("files.where")}
		a.Push(under)
		a.Host.SaveFile(name, func(target io.WriteCloser, err error) {
			a.afterPicker(under, func() {
				if a.saveFailed(err) || target == nil {
					a.Log.Error("close a temporary file", content.Close())
					return
				}
				a.copyToPicked(target, content, saved)
			})
		})
	})
}

// copyToPicked closes both files. The target is empty by now, so a cancel comes
// too late. It is never deleted, since the picker does not say whether it is new.
func (a *App) copyToPicked(target io.WriteCloser, content *os.File, saved func(where string)) {
	a.runWithProgress(a.Say.T("files.saving"), func(_ context.Context, progress model.Progress) error {
		defer content.Close()
		return errors.Join(copyWhole(target, content, progress), target.Close())
	}, func(err error) {
		if err != nil {
			a.Log.Error("copy to the picked file", err)
			a.Tell(a.Say.T("files.not-saved"), a.Explain(err)+"\n"+a.Say.T("files.incomplete"))
			return
		}
		saved(a.Say.T("files.saved-there")) // an address from Android's picker ends in a code, not a name
	})
}

func copyWhole(target io.Writer, content *os.File, progress model.Progress) error {
	const step = 1 << 20
	info, err := content.Stat()
	if err != nil {
		return err
	}
	for at := int64(0); at < info.Size(); at += step {
		progress(float64(at) / float64(info.Size()))
		if _, err := io.Copy(target, io.NewSectionReader(content, at, step)); err != nil {
			return err
		}
	}
	return nil
}
