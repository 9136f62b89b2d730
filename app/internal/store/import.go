package store

import (
	"bufio"
	"context"
	"io"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/internal/jsonfile"
)

// ReadBackup reads a match file, an archive or a database, and works out who is who
// in it. It changes nothing, and its memory does not grow with the matches.
func (s *Store) ReadBackup(ctx context.Context, r io.Reader, progress model.Progress) (*backup.Incoming, error) {
	var in *backup.Incoming
	read := func(file io.Reader) (err error) {
		in, err = s.ReadArchive(ctx, file, progress)
		return err
	}
	var err error
	buffered := sizedReader{bufio.NewReader(r), jsonfile.Size(r)}
	if start, _ := buffered.Peek(len(databaseStart)); string(start) == databaseStart { // an error comes again at the next read
		err = s.readAsBackup(ctx, buffered, read)
	} else {
		err = read(buffered)
	}
	if err != nil && in != nil {
		in.Close()
		in = nil
	}
	return in, database.Failed("read a file to restore", err)
}

// sizedReader lets a file's start be looked at, and still tells its size, for the progress and the limit.
type sizedReader struct {
	*bufio.Reader
	size int64
}

func (r sizedReader) Size() int64 { return r.size }

// Import reads a file and restores it, with the guesses as they come.
func (s *Store) Import(ctx context.Context, r io.Reader, now time.Time, progress model.Progress) (backup.Restored, error) {
	in, err := s.ReadBackup(ctx, r, progress.Stage(0, 0.2))
	if err != nil {
		return backup.Restored{}, err
	}
	defer in.Close()
	return s.Restore(ctx, in, now, progress.Stage(0.2, 1))
}
