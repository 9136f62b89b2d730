// Package link writes and reads the links that carry a table's ticket to a phone, its result back, and a table's game to another device.
//
// A link is the web app's address, then "#", a letter for its kind, a version, and its
// bytes in base 32. The last four bytes are a CRC-32 of the kind, the version and the rest.
// Links get printed, so the layout of a released version never changes, and neither does testdata. A new
// house rule or field of a deal needs a new version, and a test fails until it is there.
package link

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"net/url"
	"strings"
)

// MaxLength is the longest text that is read. No link that the app writes comes near it.
const MaxLength = 2000

// maxAddress leaves a result room for its counts.
const maxAddress = 120

// The kinds of link, each with its version.
const (
	ticketKind = "T1"
	resultKind = "R1"
	gameKind   = "G1"
)

// Link is a [Ticket], a [Result] or a [Game].
type Link interface {
	// At is the link's text, for the web app at an address.
	At(address string) string
}

// Fault is why a text cannot be read, as a translation key.
type Fault string

// The faults.
const (
	ErrNoLink  Fault = "link.none"
	ErrDamaged Fault = "link.damaged"
	ErrNewer   Fault = "link.newer" // it is whole, but of a kind, a version or a game that this release lacks
)

func (f Fault) Error() string { return string(f) }

// Message gives the fault's translation key.
func (f Fault) Message() (key string, fields []string, detail error) { return string(f), nil, nil }

// alphabet has only capitals and figures, which a QR code packs tightly, and which survive a scanner with Caps Lock on.
func alphabet() *base32.Encoding { return base32.StdEncoding.WithPadding(base32.NoPadding) }

func checksum(kind string, body []byte) uint32 {
	return crc32.ChecksumIEEE(append([]byte(kind), body...))
}

func encode(address, kind string, body []byte) string {
	return address + "#" + kind + alphabet().EncodeToString(binary.BigEndian.AppendUint32(body, checksum(kind, body)))
}

// Read reads a link, whatever its address. The error is a [Fault].
func Read(text string) (Link, error) {
	_, fragment, found := strings.Cut(text, "#")
	if !found || len(text) > MaxLength {
		return nil, ErrNoLink
	}
	fragment = strings.ToUpper(strings.Join(strings.Fields(fragment), "")) // a mail may have broken the line
	if len(fragment) < len(ticketKind) || fragment[0] < 'A' || fragment[0] > 'Z' || fragment[1] < '1' || fragment[1] > '9' {
		return nil, ErrNoLink
	}
	kind, encoded := fragment[:len(ticketKind)], fragment[len(ticketKind):]
	sealed, err := alphabet().DecodeString(encoded)
	end := len(sealed) - crc32.Size
	// The last letter has spare bits, which the decoder ignores.
	if err != nil || end < 0 || alphabet().EncodeToString(sealed) != encoded || binary.BigEndian.Uint32(sealed[end:]) != checksum(kind, sealed[:end]) {
		return nil, ErrDamaged
	}
	var read Link
	r := &reader{rest: sealed[:end]}
	switch kind {
	case ticketKind:
		read = r.ticket()
	case resultKind:
		read = r.result()
	case gameKind:
		read = r.game()
	default:
		return nil, ErrNewer
	}
	r.require(len(r.rest) == 0)
	if r.err != nil {
		return nil, r.err
	}
	return read, nil
}

// Address tidies the web app's address as someone typed it. It reports false for one at which the app cannot run.
func Address(typed string) (address string, ok bool) {
	if typed = strings.TrimSpace(typed); !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "https" || !strings.Contains(u.Hostname(), ".") || u.User != nil {
		return "", false
	}
	u.Fragment, u.RawQuery = "", ""
	if address = u.String(); len(address) > maxAddress {
		return "", false
	}
	return address, true
}
