package ui

import (
	"bufio"
	"context"
	"errors"
	"io"
	"path"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// picker asks for a file, and returns how to stop asking. Files are streams,
// because on Android they have no path. A nil stream means that none was chosen.
type picker struct {
	open func(chosen func(fyne.URIReadCloser, error)) (hide func())
	save func(name string, chosen func(fyne.URIWriteCloser, error)) (hide func())
}

// systemPicker is the device's own on a tablet, and Fyne's on a desktop.
func (a *app) systemPicker() picker {
	show := func(d *dialog.FileDialog) func() {
		d.SetDismissText(a.Say.T("app.cancel"))
		d.SetView(dialog.ListView)
		d.Show()
		if a.World.Mobile {
			return func() {} // the system closes its own
		}
		d.Resize(a.Window.Canvas().Size())
		return d.Hide
	}
	return picker{
		open: func(chosen func(fyne.URIReadCloser, error)) func() {
			d := dialog.NewFileOpen(chosen, a.Window)
			d.SetTitleText(a.Say.T("files.choose"))
			d.SetConfirmText(a.Say.T("files.open"))
			return show(d)
		},
		save: func(name string, chosen func(fyne.URIWriteCloser, error)) func() {
			d := dialog.NewFileSave(chosen, a.Window)
			d.SetFileName(name)
			// Android keeps the type that it is told, and chooses a viewer by it.
			if extension := path.Ext(name); a.World.Mobile && (extension == ".pdf" || extension == ".png") {
				d.SetFilter(storage.NewExtensionFileFilter([]string{extension}))
			}
			d.SetTitleText(a.Say.T("files.where"))
			d.SetConfirmText(a.Say.T("files.save"))
			return show(d)
		},
	}
}

// pickingScreen lies under the picker, so that no key reaches a screen that the user cannot see.
type pickingScreen struct {
	title string
	hide  func()
}

func (s *pickingScreen) View(*kit.Frame) kit.View { return kit.Page{Title: s.title} }

func (s *pickingScreen) Leave() {
	if s.hide != nil {
		s.hide()
	}
}

// picked goes on once the picker has answered, which on Android it does from another goroutine.
func (a *app) picked(under *pickingScreen, then func()) {
	go a.Post(func() {
		if under.hide = nil; a.Top() == kit.Screen(under) {
			a.Pop()
		}
		then()
	})
}

// openFile asks for a file and has it read in the background. If that goes well
// it calls done; if not, it says why.
func (a *app) openFile(title string, read func(context.Context, io.Reader, store.Progress) error, done func()) {
	under := &pickingScreen{title: a.Say.T("files.choose")}
	a.Push(under)
	under.hide = a.picker.open(func(file fyne.URIReadCloser, err error) {
		a.picked(under, func() {
			if err != nil || file == nil {
				a.fileFault(a.Say.T("files.not-read"), err)
				return
			}
			a.work(title, func(ctx context.Context, progress store.Progress) error {
				defer file.Close()
				return read(ctx, bufio.NewReaderSize(file, 1<<16), progress)
			}, func(err error) {
				if !a.fileFault(a.Say.T("files.not-read"), err) {
					done()
				}
			})
		})
	})
}

// saveFile asks where to save a file and has it written in the background. It
// says how that went, and if well, calls done, which may be nil.
func (a *app) saveFile(name string, write func(context.Context, io.Writer, store.Progress) error, done func()) {
	under := &pickingScreen{title: a.Say.T("files.where")}
	a.Push(under)
	under.hide = a.picker.save(name, func(file fyne.URIWriteCloser, err error) {
		a.picked(under, func() {
			if err != nil || file == nil {
				a.fileFault(a.Say.T("files.not-saved"), err)
				return
			}
			a.work(a.Say.T("files.saving"), func(ctx context.Context, progress store.Progress) error {
				return fill(file, func(w io.Writer) error { return write(ctx, w, progress) })
			}, func(err error) {
				if a.fileFault(a.Say.T("files.not-saved"), err) {
					return
				}
				a.Tell(a.Say.T("files.saved"), a.savedAs(file.URI()))
				if done != nil {
					done()
				}
			})
		})
	})
}

// savedAs names a saved file if it can. An address from Android's picker ends in a code, not a name.
func (a *app) savedAs(file fyne.URI) string {
	if file.Scheme() != "file" {
		return a.Say.T("files.saved-there")
	}
	return a.Say.T("files.saved-as", "Name", file.Name())
}

// fill writes and closes a file, and leaves no part of one.
func fill(file fyne.URIWriteCloser, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(file, 1<<16)
	err := write(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = storage.Delete(file.URI()) // not every place lets an app delete; what stays is refused as cut short
	}
	return err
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
