package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/internal/jsonfile"
	"couillon/scoring"
)

// A release cannot make a backup of a history that is newer than itself. It can
// still hand out the database as it is, for a later release to import.

// databaseStart is how every SQLite file begins.
const databaseStart = "SQLite format 3\x00"

// WriteDatabase copies the database of a data folder without opening it. It is for a browser, where that is one file.
func WriteDatabase(dir string, w io.Writer) error {
	dir, err := database.Folder(dir)
	if err != nil {
		return err
	}
	file, err := disk.Open(filepath.Join(dir, database.FileName))
	if err != nil {
		return database.Failed("copy the database", err)
	}
	defer file.Close()
	_, err = io.Copy(w, io.NewSectionReader(file, 0, file.Size()))
	return database.Failed("copy the database", err)
}

// readAsBackup has the backup read that a database would give.
func (s *Store) readAsBackup(ctx context.Context, r sizedReader, read func(io.Reader) error) error {
	if r.size > jsonfile.MaxSize {
		return &scoring.Error{Cause: scoring.TooLarge, Max: jsonfile.MaxSize >> 20}
	}
	// The folder's name is fixed, so that a copy which a kill left behind goes with the next.
	dir := filepath.Join(s.Dir, "importing")
	path := filepath.Join(dir, database.FileName)
	database.RemoveDatabase(path)
	defer func() {
		database.RemoveDatabase(path)
		_ = disk.Remove(dir) // it may never have been made
	}()
	if err := copyToFile(ctx, path, io.LimitReader(r, jsonfile.MaxSize)); err != nil {
		return database.Failed("copy a database to import", err)
	}
	other, err := openStranger(dir)
	if err != nil {
		return asFaultOfTheFile(err)
	}
	defer other.Close()

	backup, writer := io.Pipe()
	exported := make(chan error, 1)
	go func() {
		err := other.Export(ctx, writer, nil)
		writer.CloseWithError(err)
		exported <- err
	}()
	err = read(backup)
	backup.CloseWithError(context.Canceled)
	if exportErr := <-exported; exportErr != nil && !errors.Is(exportErr, context.Canceled) {
		return asFaultOfTheFile(exportErr)
	}
	return err
}

func copyToFile(ctx context.Context, path string, r io.Reader) error {
	part, err := make([]byte, 1<<20), disk.MkdirAll(filepath.Dir(path))
	for n := len(part); err == nil && n == len(part); {
		n, err = io.ReadFull(r, part)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = nil
		}
		err = errors.Join(err, ctx.Err(), disk.Append(path, part[:n]))
	}
	return err
}

// openStranger opens a database from elsewhere, unless it is damaged or holds SQL of its own to run.
func openStranger(dir string) (*Store, error) {
	var sound bool
	db := database.ConnectWithoutFiles(filepath.Join(dir, database.FileName))
	err := db.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE type IN ('view', 'trigger'))
		AND (SELECT user_version FROM pragma_user_version) > 0 AND (SELECT integrity_check FROM pragma_integrity_check) = 'ok'`).Scan(&sound)
	if errors.Join(err, db.Close()) != nil || !sound {
		return nil, model.ErrBadDatabase
	}
	return openWithoutWriting(dir)
}

// asFaultOfTheFile keeps damage in an imported database from being taken for damage to the history.
func asFaultOfTheFile(err error) error {
	for _, fault := range []model.Fault{model.ErrNewer, model.ErrDiskFull, model.ErrBadDatabase} {
		if errors.Is(err, fault) {
			return fault
		}
	}
	return fmt.Errorf("%w: %s", model.ErrBadDatabase, err.Error())
}
