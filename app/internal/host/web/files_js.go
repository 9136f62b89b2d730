package web

import (
	"bytes"
	"errors"
	"io"
	"syscall/js"

	"couillon/app/internal/host"
)

// ask sends the page a question, and has its answer dealt with on the UI's goroutine.
func (h *Host) ask(question message, answered func(js.Value)) {
	h.asked++
	h.answers[h.asked], question["question"] = answered, h.asked
	h.send(question)
}

func (h *Host) receiveAnswer(m js.Value) {
	question := m.Get("question").Int()
	answered := h.answers[question]
	delete(h.answers, question)
	answered(m)
}

// OpenFile shows the browser's picker.
func (h *Host) OpenFile(chosen func(io.ReadCloser, error)) {
	h.ask(message{"kind": "open"}, func(answer js.Value) {
		switch content, failure := answer.Get("content"), answer.Get("error"); {
		case failure.Truthy():
			chosen(nil, errors.New(failure.String()))
		case content.Truthy():
			data := make([]byte, content.Length())
			js.CopyBytesToGo(data, content)
			chosen(io.NopCloser(bytes.NewReader(data)), nil)
		default:
			chosen(nil, nil)
		}
	})
}

// SaveFile always fails, as few browsers can write to a chosen file. The screens use [Host.ShareFile] instead.
func (*Host) SaveFile(_ string, chosen func(io.WriteCloser, error)) {
	chosen(nil, errors.ErrUnsupported)
}

// ShareFile hands a file to the share sheet, or else downloads it.
func (h *Host) ShareFile(name string, content []byte, done func(host.Delivery, string)) {
	data := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(data, content)
	h.ask(message{"kind": "share", "name": name, "content": data}, func(answer js.Value) {
		done(host.Delivery(answer.Get("text").String()), answer.Get("name").String())
	})
}

// ReadClipboard calls read once the browser has answered, with nothing if it refuses.
func (h *Host) ReadClipboard(read func(string)) {
	h.ask(message{"kind": "paste"}, func(answer js.Value) { read(answer.Get("text").String()) })
}

// ShareLink leaves the choice between the share sheet and the clipboard to the page.
func (h *Host) ShareLink(link string, copied func()) {
	h.ask(message{"kind": "shareLink", "link": link}, func(answer js.Value) {
		if answer.Get("text").String() == "copied" {
			copied()
		}
	})
}

// ViewFile has the page show the file that it last downloaded, in a new tab.
func (h *Host) ViewFile(string) error {
	h.send(message{"kind": "view"})
	return nil
}
