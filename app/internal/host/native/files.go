package native

import (
	"io"
	"net/url"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// hasFilePicker is false on a desktop, where Fyne's own picker would empty a file as soon as it is chosen.
const hasFilePicker = runtime.GOOS == "android" || runtime.GOOS == "ios"

// OpenFile shows the system's picker.
func (h *Host) OpenFile(chosen func(io.ReadCloser, error)) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) { chosen(file, err) }, h.window)
}

// SaveFile shows the system's picker.
func (h *Host) SaveFile(name string, chosen func(io.WriteCloser, error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) { chosen(file, err) }, h.window)
	picker.SetFileName(name)
	// Android keeps the type that it is told, and chooses a viewer by it.
	if extension := path.Ext(name); extension == ".pdf" || extension == ".png" {
		picker.SetFilter(storage.NewExtensionFileFilter([]string{extension}))
	}
	picker.Show()
}

// ViewFile has a desktop open a file with its usual program.
func (h *Host) ViewFile(path string) error { return h.app.OpenURL(fileURL(path)) }

func fileURL(path string) *url.URL {
	return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")} // on Windows it starts with a drive
}
