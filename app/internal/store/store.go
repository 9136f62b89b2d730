package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/players"
	"couillon/app/internal/system/disk"
)

// Open opens the database in a folder, or in [database.DefaultDir] if dir is empty,
// making or migrating it as needed. One that it refuses, with [model.ErrNewer] or
// [model.ErrDamaged], it leaves as it was.
func Open(dir string) (*Store, error) {
	dir, err := database.Folder(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, database.FileName)
	version, err := versionOf(path, database.ConnectUntouched)
	if err == nil {
		err = checkVersion(dir, version)
	}
	if err == nil {
		err = disk.MkdirAll(dir)
	}
	if err != nil {
		return nil, database.Failed("open the history", err)
	}
	s := newStore(dir, database.ConnectToWrite(path), database.ConnectToRead(path))
	if err := s.prepare(version); err != nil {
		return nil, errors.Join(database.Failed("open the history", err), s.Close())
	}
	return s, nil
}

func checkVersion(dir string, version int) error {
	switch {
	case version > len(migrations()):
		return model.ErrNewer
	case version < 0, version == 0 && database.HadHistory(dir):
		return model.ErrDamaged
	}
	return nil
}

func (s *Store) prepare(version int) (err error) {
	if version > 0 {
		// Before the migration, whose own snapshot would be the newest.
		if err := s.NoticeLoss(); err != nil {
			return err
		}
	}
	err = s.migrate()
	// When two programs make the database at once, SQLite turns one away without waiting.
	for begun := time.Now(); errors.Is(err, model.ErrBusy) && time.Since(begun) < database.BusyTimeout; err = s.migrate() {
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		return err
	}
	s.File, err = disk.Stat(filepath.Join(s.Dir, database.FileName))
	if err == nil {
		s.FinishErasing()
	}
	return err
}

// OpenToExport is [Open] for a history that is only to be read. It works on a
// full or read-only disk too, and fails with [model.ErrNoHistory] rather than make one.
func OpenToExport(dir string) (*Store, error) {
	dir, err := database.Folder(dir)
	if err != nil {
		return nil, err
	}
	if !database.HasHistory(dir) {
		return nil, model.ErrNoHistory
	}
	s, err := Open(dir)
	if errors.Is(err, model.ErrReadOnly) || errors.Is(err, model.ErrDiskFull) || errors.Is(err, model.ErrDisk) || isWriteRefusal(err) {
		s, err = openWithoutWriting(dir)
		return s, database.Failed("open the history without writing", err)
	}
	return s, err
}

// isWriteRefusal reports whether the system, rather than SQLite, refused to make a file.
func isWriteRefusal(err error) bool {
	_, isPath := errors.AsType[*fs.PathError](err)
	_, isLink := errors.AsType[*os.LinkError](err)
	return isPath || isLink
}

func openWithoutWriting(dir string) (*Store, error) {
	path := filepath.Join(dir, database.FileName)
	version, err := versionOf(path, database.ConnectWithoutFiles)
	if err == nil {
		err = checkVersion(dir, version)
	}
	if err != nil {
		return nil, err
	}
	db := database.ConnectWithoutFiles(path)
	s := newStore(dir, db, db)
	err = s.FindNewerSnapshot()
	if err == nil && version < len(migrations()) {
		// An older database is migrated in a temporary copy.
		s.Writer = database.ConnectTemporary()
		s.Reader = s.Writer
		err = errors.Join(database.CopyDatabase(db, s.Writer), db.Close())
		if err == nil {
			_, err = s.Writer.Exec(`PRAGMA journal_mode = OFF`) // a journal would need room on the disk
		}
		if err == nil {
			err = s.Write("migrate a copy", migrate)
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Empty is a history with nothing in it, which is kept nowhere.
func Empty() (*Store, error) {
	db := database.ConnectTemporary()
	s := newStore("", db, db)
	s.NoSnapshots = true
	return s, s.Write("make an empty history", migrate)
}

// Store is the open history: the database, and a service over it for each kind of thing. It is safe for concurrent use.
type Store struct {
	*database.DB
	players.PlayerService
	matches.MatchService
	club.ClubService
	backup.BackupService
}

func newStore(dir string, writer, reader *sql.DB) *Store {
	db := &database.DB{Dir: dir, Writer: writer, Reader: reader}
	return &Store{db, players.PlayerService{DB: db}, matches.MatchService{DB: db}, club.ClubService{DB: db}, backup.BackupService{DB: db}}
}
