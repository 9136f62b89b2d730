// Package pages reads the rows of an SQLite file page by page, without SQLite.
// SQLite reaches a row through the schema and the pages above it, so one bad
// page can hide thousands of good ones. Here each page stands by itself.
//
// The format is described at https://www.sqlite.org/fileformat2.html.
package pages

import (
	"encoding/binary"
	"io"
)

// Row is a row of some table, or an entry of some index: a page does not say of which.
// A page that is no longer in use may give a row as it once was.
type Row struct {
	Page    int64 // the rows of one page are all of one table or index
	RowID   int64 // 0 for an index, or a table without row IDs
	Columns []Value
}

// File is a file with its size.
type File interface {
	io.ReaderAt
	Size() int64
}

// Scan visits every row that can be read from a database and its write-ahead
// log, which may be nil. It fails only if visit does.
func Scan(database, log File, visit func(Row) error) error {
	r := reader{database: database, log: log, pageSize: pageSizeOf(database)}
	r.pages = (database.Size() + r.pageSize - 1) / r.pageSize
	r.readLog()
	for number := int64(1); number <= r.pages; number++ {
		for _, row := range r.rowsOn(number) {
			if err := visit(row); err != nil {
				return err
			}
		}
	}
	return nil
}

// UserVersion is the user_version in a database's header, or 0 if there is no header.
func UserVersion(database File) int {
	header := make([]byte, fileHeaderSize)
	if _, err := database.ReadAt(header, 0); err != nil || string(header[:len(magic)]) != magic {
		return 0
	}
	return int(int32(binary.BigEndian.Uint32(header[60:])))
}

const (
	magic           = "SQLite format 3\x00"
	fileHeaderSize  = 100
	defaultPageSize = 4096
)

func pageSizeOf(database File) int64 {
	header := make([]byte, len(magic)+2)
	if _, err := database.ReadAt(header, 0); err == nil && string(header[:len(magic)]) == magic {
		if size := int64(binary.BigEndian.Uint16(header[len(magic):])); size >= 512 && size&(size-1) == 0 {
			return size
		}
	}
	return defaultPageSize
}

type reader struct {
	database, log   File
	pageSize, pages int64
	inLog           map[int64]int64 // where the log holds the last committed copy of a page
}

// readLog passes over the checksums, since SQLite would drop all that follows one bad frame.
func (r *reader) readLog() {
	const headerSize, frameHeaderSize = 32, 24
	header, frame := make([]byte, headerSize), make([]byte, frameHeaderSize)
	if r.log == nil || !readAll(r.log, header, 0) {
		return
	}
	r.inLog = map[int64]int64{}
	uncommitted, salt := map[int64]int64{}, string(header[16:24])
	most := r.pages + r.log.Size()/r.pageSize
	for at := int64(headerSize); at+frameHeaderSize+r.pageSize <= r.log.Size(); at += frameHeaderSize + r.pageSize {
		// A frame with another salt is from before the log was last started again.
		if !readAll(r.log, frame, at) || string(frame[8:16]) != salt {
			continue
		}
		uncommitted[int64(binary.BigEndian.Uint32(frame))] = at + frameHeaderSize
		if endsCommit := binary.BigEndian.Uint32(frame[4:]) != 0; endsCommit {
			for number, place := range uncommitted {
				r.inLog[number] = place
				r.pages = max(r.pages, min(number, most))
			}
			clear(uncommitted)
		}
	}
}

func readAll(f File, into []byte, at int64) bool {
	n, _ := f.ReadAt(into, at) // the count tells
	return n == len(into)
}

// page is a page's bytes. What cannot be read of it is zeros.
func (r *reader) page(number int64) []byte {
	page := make([]byte, r.pageSize)
	if at, found := r.inLog[number]; found {
		readAll(r.log, page, at)
	} else if number > 0 {
		readAll(r.database, page, (number-1)*r.pageSize)
	}
	return page
}

// The kinds of page that hold rows.
const (
	indexInterior = 2
	indexLeaf     = 10
	tableLeaf     = 13
)

func (r *reader) rowsOn(number int64) (rows []Row) {
	page := r.page(number)
	header := page
	if number == 1 {
		header = page[fileHeaderSize:]
	}
	kind, cells, pointers := header[0], int(binary.BigEndian.Uint16(header[3:])), header[8:]
	switch kind {
	case indexInterior:
		pointers = header[12:]
	case indexLeaf, tableLeaf:
	default:
		return nil
	}
	for i := range min(cells, len(pointers)/2) {
		at := int(binary.BigEndian.Uint16(pointers[2*i:]))
		if kind == indexInterior {
			at += 4 // past the number of the page below
		}
		if row, ok := r.readCell(page[min(at, len(page)):], kind == tableLeaf); ok {
			row.Page = number
			rows = append(rows, row)
		}
	}
	return rows
}

func (r *reader) readCell(cell []byte, hasRowID bool) (row Row, ok bool) {
	const largest = 64 << 20
	size, cell := varint(cell)
	if hasRowID {
		row.RowID, cell = varint(cell)
	}
	if size <= 0 || size > min(largest, r.pages*r.pageSize) {
		return row, false
	}
	local := r.localSize(size, hasRowID)
	if int64(len(cell)) < local || local < size && int64(len(cell)) < local+4 {
		return row, false
	}
	payload := cell[:local:local]
	for link := cell[local:]; int64(len(payload)) < size; {
		next := int64(binary.BigEndian.Uint32(link))
		if next == 0 || next > r.pages {
			return row, false
		}
		link = r.page(next)
		payload = append(payload, link[4:]...)
	}
	row.Columns, ok = readRecord(payload[:size])
	return row, ok
}

// localSize is how much of a payload stands on its own page; the rest is on a chain of others.
func (r *reader) localSize(size int64, hasRowID bool) int64 {
	most, least := (r.pageSize-12)*64/255-23, (r.pageSize-12)*32/255-23
	if hasRowID {
		most = r.pageSize - 35
	}
	if size <= most {
		return size
	}
	if local := least + (size-least)%(r.pageSize-4); local <= most {
		return local
	}
	return least
}
