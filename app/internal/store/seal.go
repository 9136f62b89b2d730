package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
)

// Whatever is stored as JSON is sealed: it starts with a checksum and its kind, as in
// `1c291ca3 person {…}`. So damage is noticed, and a repair knows a sound copy on any page.

// kind is what a sealed text holds.
type kind string

// The kinds of document, and then of what is worked out from them.
const (
	matchKind      kind = "match"
	personKind     kind = "person"
	tournamentKind kind = "tournament"
	seasonKind     kind = "season"
	houseRulesKind kind = "rules"

	boardKind   kind = "board"
	summaryKind kind = "summary"
	censusKind  kind = "census"
)

func checksum(text []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text)) }

func seal[T any](k kind, value T) (string, error) {
	text, err := json.Marshal(value)
	body := append([]byte(k+" "), text...)
	return checksum(body) + " " + string(body), err
}

// unseal fails with [ErrDamaged] unless the text is as it was sealed.
func unseal(sealed []byte) (k kind, text []byte, err error) {
	sum, body, _ := bytes.Cut(sealed, []byte(" "))
	if string(sum) != checksum(body) {
		return "", nil, ErrDamaged
	}
	name, text, _ := bytes.Cut(body, []byte(" "))
	return kind(name), text, nil
}

func unsealInto[T any](sealed []byte, into T) error {
	_, text, err := unseal(sealed)
	if err != nil {
		return err
	}
	return damaged(json.Unmarshal(text, into))
}

// sealedColumn is a place for [sql.Rows.Scan] that unseals what it is given.
type sealedColumn[T any] struct{ into T }

func unsealed[T any](into T) sealedColumn[T] { return sealedColumn[T]{into} }

// Scan takes the column.
func (c sealedColumn[T]) Scan(column any) error {
	text, _ := column.(string) // anything else is damage, and fails the checksum
	return unsealInto([]byte(text), c.into)
}
