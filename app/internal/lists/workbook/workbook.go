// Package workbook reads the cells of an .xlsx file as text, within limits on what it unpacks.
//
// It uses the standard library. Excelize would make the web app too large, and
// the small xlsxreader unpacks without a limit, cuts a formatted inline text
// after its first run, and takes a damaged sheet for a shorter one.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"path"
	"strings"
)

// The limits of a workbook, all sheets together.
const (
	MaxSize     = 16 << 20 // bytes of the file, which may hold pictures
	maxUnpacked = 16 << 20 // bytes of the parts that are read, counted as they come
	maxText     = 4 << 20  // bytes in the cells, where one shared text may stand many times
	maxCells    = 1 << 20  // with the empty ones that lie before a row's last text
)

// Why a file is refused.
var (
	ErrTooLarge     = errors.New("workbook: too large")
	ErrDamaged      = errors.New("workbook: damaged")
	ErrPassword     = errors.New("workbook: protected by a password")
	ErrOldExcel     = errors.New("workbook: an .xls file")
	ErrOpenDocument = errors.New("workbook: an .ods file")
	ErrOtherKind    = errors.New("workbook: another kind of document")
)

// Sheet is a sheet that is not hidden.
type Sheet struct {
	Name   string
	Rows   []Row // those that hold anything
	Active bool  // it was on show when the workbook was saved
	// HiddenRows counts those among Rows that are hidden, as by a filter.
	HiddenRows int
	// Uncalculated counts the formulas that were saved without their result, and so are empty.
	Uncalculated int
}

// Row is a row's cells from the first column on. A date is written as 2026-12-25, a
// number with a decimal point, a truth value as TRUE or FALSE, and a formula as its result.
type Row struct {
	Number int // from 1
	Cells  []string
}

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xD0\xCF\x11\xE0" // Office's older container, which also wraps whatever has a password
)

// IsDocument reports whether a file starts as a workbook of any kind does.
func IsDocument(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(compoundSignature))
}

// Read reads the sheets in the order of their tabs. Its errors are those of this package.
func Read(data []byte) ([]Sheet, error) {
	if bytes.HasPrefix(data, []byte(compoundSignature)) {
		return nil, whatIsInCompoundFile(data)
	}
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	b := &book{parts: newParts(archive), textLeft: maxText, cellsLeft: maxCells}
	return b.read()
}

// whatIsInCompoundFile goes by the names of the file's streams, which are in UTF-16.
func whatIsInCompoundFile(data []byte) error {
	has := func(stream string) bool {
		return bytes.Contains(data, []byte(strings.Join(strings.Split(stream, ""), "\x00")))
	}
	switch {
	case has("EncryptedPackage"):
		return ErrPassword
	case has("Workbook") || has("Book"):
		return ErrOldExcel
	}
	return ErrOtherKind
}

// book is a workbook being read.
type book struct {
	*parts
	sharedTexts         []string
	dateStyles          []bool // by the index of a cell's style
	countsFrom1904      bool
	textLeft, cellsLeft int
}

func (b *book) read() ([]Sheet, error) {
	main, err := b.mainPart()
	if err != nil {
		return nil, err
	}
	links, err := b.linksOf(main)
	if err != nil {
		return nil, err
	}
	tabs, err := b.readTabs(main)
	if err != nil {
		return nil, err
	}
	if err := b.readSharedTexts(links.ofType("sharedStrings")); err != nil {
		return nil, err
	}
	if err := b.readStyles(links.ofType("styles")); err != nil {
		return nil, err
	}
	var sheets []Sheet
	for _, tab := range tabs {
		link, found := links.byID[tab.linkID]
		if !found {
			return nil, ErrDamaged
		}
		if link.kind != "worksheet" { // a chart can have a tab too
			continue
		}
		if err := b.readSheet(link.part, &tab.Sheet); err != nil {
			return nil, err
		}
		sheets = append(sheets, tab.Sheet)
	}
	return sheets, nil
}

// mainPart names the part that lists the sheets.
func (b *book) mainPart() (string, error) {
	switch {
	case b.has("mimetype") && b.has("content.xml"):
		return "", ErrOpenDocument
	case !b.has("_rels/.rels"):
		return "", ErrOtherKind
	}
	links, err := b.linksOf("")
	if err != nil {
		return "", err
	}
	main := links.ofType("officeDocument")
	if path.Ext(main) != ".xml" {
		return "", ErrOtherKind
	}
	return main, nil
}

// tab is a sheet that is still to be read.
type tab struct {
	Sheet
	linkID string
}

func (b *book) readTabs(part string) (tabs []tab, err error) {
	const mostTabs = 1000
	isWorkbook, seen, active := false, 0, 0
	err = b.walk(part, visitor{start: func(e element) error {
		switch e.Name.Local {
		case "workbook":
			isWorkbook = true
		case "workbookPr":
			b.countsFrom1904 = b.countsFrom1904 || e.isSet("date1904")
		case "workbookView":
			active = e.number("activeTab")
		case "sheet":
			if cmp.Or(e.attribute("state"), "visible") == "visible" {
				tabs = append(tabs, tab{Sheet{Name: unescaped(e.attribute("name")), Active: seen == active}, e.attribute("id")})
			}
			seen++
		}
		if seen > mostTabs {
			return ErrTooLarge
		}
		return nil
	}})
	if err == nil && !isWorkbook {
		return nil, ErrOtherKind
	}
	return tabs, err
}
