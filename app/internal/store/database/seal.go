package database

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"couillon/app/internal/model"
)

// Kind is what a sealed text holds.
type Kind string

// The kinds of document, and then of what is worked out from them.
const (
	MatchKind      Kind = "match"
	PersonKind     Kind = "person"
	TournamentKind Kind = "tournament"
	SeasonKind     Kind = "season"
	HouseRulesKind Kind = "rules"

	BoardKind   Kind = "board"
	SummaryKind Kind = "summary"
	CensusKind  Kind = "census"
)

// Checksum is that of a sealed text. Stored documents depend on it.
func Checksum(text []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text)) }

// Seal gives a value as it is stored.
func Seal[T any](k Kind, value T) (string, error) {
	text, err := json.Marshal(value)
	body := append([]byte(k+" "), text...)
	return Checksum(body) + " " + string(body), err
}

// Unseal fails with [model.ErrDamaged] unless the text is as it was sealed.
func Unseal(sealed []byte) (k Kind, text []byte, err error) {
	sum, body, _ := bytes.Cut(sealed, []byte(" "))
	if string(sum) != Checksum(body) {
		return "", nil, model.ErrDamaged
	}
	name, text, _ := bytes.Cut(body, []byte(" "))
	return Kind(name), text, nil
}

// UnsealInto is [Unseal], and decodes the text.
func UnsealInto[T any](sealed []byte, into T) error {
	_, text, err := Unseal(sealed)
	if err != nil {
		return err
	}
	return Damaged(json.Unmarshal(text, into))
}

// sealedColumn is a place for [sql.Rows.Scan] that unseals what it is given.
type sealedColumn[T any] struct{ into T }

// Unsealed is a place for [sql.Rows.Scan] that decodes a sealed column.
func Unsealed[T any](into T) sealedColumn[T] { return sealedColumn[T]{into} }

// Scan takes the column.
func (c sealedColumn[T]) Scan(column any) error {
	text, _ := column.(string) // anything else is damage, and fails the checksum
	return UnsealInto([]byte(text), c.into)
}
