//go:build js || browser

package browsersql

import (
	"errors"
	"syscall"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/vfs"

	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/disk"
)

const vfsName = "blocks"

func init() { vfs.Register(vfsName, blockVFS{}) }

// blockVFS gives SQLite the files of [disk.Blocks]. Their commits are atomic, so
// a journal is only needed while its transaction lasts, and is a temporary file.
type blockVFS struct{}

func (blockVFS) Open(name string, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	if flags&vfs.OPEN_MAIN_DB == 0 || flags&vfs.OPEN_DELETEONCLOSE != 0 {
		return file{disk.Blocks.Temporary()}, flags, nil
	}
	open := disk.Blocks.Open
	if flags&vfs.OPEN_CREATE != 0 {
		open = disk.Blocks.OpenOrCreate
	}
	opened, err := open(name)
	if err != nil {
		return nil, flags, withCode(err)
	}
	return database{file{opened}}, flags, nil
}

// SQLite deletes and looks for nothing but journals and logs.
func (blockVFS) Delete(string, bool) error                   { return nil }
func (blockVFS) Access(string, vfs.AccessFlag) (bool, error) { return false, nil }
func (blockVFS) FullPathname(name string) (string, error)    { return name, nil }

// withCode tells SQLite of a full storage. It has its own code for any other failure of each call.
func withCode(err error) error {
	if errors.Is(err, syscall.ENOSPC) {
		return sqlite3.FULL
	}
	return err
}

// file is a temporary file, which no other connection sees.
type file struct{ blocks *blockfs.File }

func (f file) ReadAt(into []byte, at int64) (int, error) { return f.blocks.ReadAt(into, at) }

func (f file) WriteAt(data []byte, at int64) (int, error) {
	n, err := f.blocks.WriteAt(data, at)
	return n, withCode(err)
}

func (f file) Truncate(size int64) error      { return withCode(f.blocks.Truncate(size)) }
func (f file) Size() (int64, error)           { return f.blocks.Size(), nil }
func (f file) Close() error                   { return f.blocks.Close() }
func (file) Sync(vfs.SyncFlag) error          { return nil }
func (file) Lock(vfs.LockLevel) error         { return nil }
func (file) Unlock(vfs.LockLevel) error       { return nil }
func (file) CheckReservedLock() (bool, error) { return false, nil }
func (file) SectorSize() int                  { return 0 }

func (file) DeviceCharacteristics() vfs.DeviceCharacteristic {
	return vfs.IOCAP_SAFE_APPEND | vfs.IOCAP_SEQUENTIAL | vfs.IOCAP_POWERSAFE_OVERWRITE | vfs.IOCAP_SUBPAGE_READ
}

// database is a database's file. As with a write-ahead log, its readers and its
// writer never wait for one another.
type database struct{ file }

func (d database) Lock(level vfs.LockLevel) error {
	d.blocks.Hold()
	if level >= vfs.LOCK_RESERVED && !d.blocks.BeginWriting() {
		return sqlite3.BUSY
	}
	return nil
}

func (d database) Unlock(level vfs.LockLevel) error {
	if level == vfs.LOCK_NONE {
		d.blocks.Release()
	} else {
		d.blocks.EndWriting()
	}
	return nil
}

// CommitPhaseTwo is the last step of a commit, and unlike Sync, no step of a
// rollback. If it fails, SQLite forgets every page that it has cached.
func (d database) CommitPhaseTwo() error { return withCode(d.blocks.Commit()) }

// ReadAt hides from SQLite that a database was made with a write-ahead log, as
// the native app's are. It would refuse to open that without shared memory.
func (d database) ReadAt(into []byte, at int64) (int, error) {
	const writeVersion, readVersion, withJournal, withLog = 18, 19, 1, 2
	n, err := d.file.ReadAt(into, at)
	if at == 0 && n > readVersion && into[readVersion] == withLog {
		into[writeVersion], into[readVersion] = withJournal, withJournal
	}
	return n, err
}

var _ vfs.FileCommitPhaseTwo = database{}
