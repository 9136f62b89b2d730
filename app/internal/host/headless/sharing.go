package headless

import "couillon/app/internal/host"

// Sharing is a [Host] with a share sheet, as a browser on a tablet has.
type Sharing struct{ *Host }

// SentFile is a file that went to the share sheet.
type SentFile struct {
	Name    string
	Content []byte
}

// Window has a share sheet.
func (h Sharing) Window() host.Window {
	window := h.Host.Window()
	window.HasShareSheet = true
	return window
}

// ShareFile adds to Sent.
func (h Sharing) ShareFile(name string, content []byte, done func(host.Delivery, string)) {
	h.Sent = append(h.Sent, SentFile{name, content})
	done(host.Shared, name)
}
