package ui

import (
	"io"
	"path"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// picker is the file picker of Android or iOS, where files are streams without a
// path. It answers once, on any goroutine; a nil stream means that none was chosen.
type picker struct {
	open func(chosen func(io.ReadCloser, error))
	// save has created or emptied the file by the time that it answers.
	save func(name string, chosen func(io.WriteCloser, error))
}

// systemPicker is nil on a desktop, which uses [chooserScreen].
func systemPicker(window fyne.Window) *picker {
	if runtime.GOOS != "android" && runtime.GOOS != "ios" {
		return nil
	}
	return &picker{
		open: func(chosen func(io.ReadCloser, error)) {
			dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) { chosen(file, err) }, window)
		},
		save: func(name string, chosen func(io.WriteCloser, error)) {
			d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) { chosen(file, err) }, window)
			d.SetFileName(name)
			// Android keeps the type that it is told, and chooses a viewer by it.
			if extension := path.Ext(name); extension == ".pdf" || extension == ".png" {
				d.SetFilter(storage.NewExtensionFileFilter([]string{extension}))
			}
			d.Show()
		},
	}
}
