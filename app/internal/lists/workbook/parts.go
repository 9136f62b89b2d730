package workbook

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parts is the files in a workbook's archive.
type parts struct {
	files map[string]*zip.File // by their name in small letters
	left  int64                // bytes that may still be unpacked
}

func newParts(archive *zip.Reader) *parts {
	p := &parts{files: map[string]*zip.File{}, left: maxUnpacked}
	for _, file := range archive.File {
		p.files[partKey(file.Name)] = file
	}
	return p
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (p *parts) has(name string) bool { return p.files[partKey(name)] != nil }

// element is an opening tag. Its names are compared without their namespace, which differs between writers.
type element xml.StartElement

func (e element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number is 0 for an attribute that is missing or no number.
func (e element) number(name string) int {
	n, err := strconv.Atoi(e.attribute(name))
	if err != nil {
		return 0
	}
	return n
}

func (e element) isSet(name string) bool {
	return e.attribute(name) == "1" || e.attribute(name) == "true"
}

// visitor is told what a part holds. Only start is needed.
type visitor struct {
	start func(element) error
	text  func(within []string, text []byte) // within names the open elements, the innermost last
	end   func(name string) error
}

// walk reads a part to its end, where the archive checks it against its checksum.
// It counts the bytes as they come, and so does not rely on the size that the archive claims.
func (p *parts) walk(name string, v visitor) error {
	if !p.has(name) {
		return ErrDamaged
	}
	file, err := p.files[partKey(name)].Open()
	if err != nil {
		return ErrDamaged
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file}
	decoder := xml.NewDecoder(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	decoder.CharsetReader = func(_ string, converted io.Reader) (io.Reader, error) { return converted, nil } // a part is UTF-8, or UTF-16 with a byte order mark
	return v.visit(func() (xml.Token, error) {
		allowed := min(p.left, longestToken)
		limited.N = allowed
		token, err := decoder.Token()
		p.left -= allowed - limited.N
		switch {
		case limited.N == 0:
			return nil, ErrTooLarge
		case err != nil && !errors.Is(err, io.EOF):
			return nil, ErrDamaged
		}
		return token, err
	})
}

// longestToken is the bytes of one tag or text, which the decoder holds many times over. A full cell takes less.
const longestToken = 512 << 10

func (v visitor) visit(next func() (xml.Token, error)) error {
	const deepest = 64
	var within []string
	for {
		token, err := next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case len(within) > deepest:
			return ErrDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			within = append(within, token.Name.Local)
			err = v.start(element(token))
		case xml.CharData:
			if v.text != nil && len(within) > 0 {
				v.text(within, token)
			}
		case xml.EndElement:
			within = within[:len(within)-1]
			if v.end != nil {
				err = v.end(token.Name.Local)
			}
		}
		if err != nil {
			return err
		}
	}
}

// link leads from one part to another.
type link struct{ kind, part string }

type links struct{ byID map[string]link }

// ofType names the one part of a kind, or is empty.
func (l links) ofType(kind string) string {
	for _, link := range l.byID {
		if link.kind == kind {
			return link.part
		}
	}
	return ""
}

// linksOf reads the links of a part, or for "" those of the whole file.
func (p *parts) linksOf(part string) (links, error) {
	folder, name := path.Split(part)
	found := links{map[string]link{}}
	err := p.walk(folder+"_rels/"+name+".rels", visitor{start: func(e element) error {
		if target := e.attribute("Target"); e.Name.Local == "Relationship" {
			if !path.IsAbs(target) {
				target = path.Join(folder, target)
			}
			found.byID[e.attribute("Id")] = link{path.Base(e.attribute("Type")), target}
		}
		return nil
	}})
	return found, err
}
