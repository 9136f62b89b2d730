// Package safefile writes a file so that a failure never harms the one that it replaces.
package safefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// Replace makes path hold what fill writes, or else leaves it as it was. fill
// gets an empty file beside the target, whose name ends in ".part", and must not close it.
//
// A file that is replaced keeps its permissions, and a read-only one is refused.
// A symbolic link is followed. What is not a regular file, such as a pipe or
// /dev/stdout, cannot be replaced and is written directly.
func Replace(path string, fill func(*os.File) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular() || isOpenStream(path):
		return writeDirectly(path, fill)
	default:
		if err := checkWritable(path, old); err != nil {
			return err
		}
	}
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	part, err := createPart(target, old)
	if err != nil {
		return aboutTarget(err, path)
	}
	renamed := false
	defer func() { // also if fill panics
		if !renamed {
			_ = part.Close()
			_ = os.Remove(part.Name())
		}
	}()
	if err := fillAndClose(part, fill); err != nil {
		if fault, ok := errors.AsType[*fs.PathError](err); ok && fault.Path == part.Name() {
			fault.Path = path
		}
		return err
	}
	if err := os.Rename(part.Name(), target); err != nil {
		return aboutTarget(err, path)
	}
	renamed = true
	syncFolder(target)
	return nil
}

// isOpenStream reports whether a path stands for a stream that the process
// already has. The shell may have pointed that at a regular file.
func isOpenStream(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
}

func writeDirectly(path string, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := fill(file); err != nil {
		return err
	}
	return file.Close()
}

// checkWritable is needed because renaming asks only for the right to change the folder.
func checkWritable(path string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o222 == 0 {
		return &fs.PathError{Op: "replace", Path: path, Err: fs.ErrPermission}
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// followLinks returns the file that a path leads to, which need not exist yet.
// Paths are not cleaned, since ".." after a linked folder does not undo it.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // it is not a link
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
	}
	return "", &fs.PathError{Op: "replace", Path: path, Err: syscall.ELOOP}
}

// createPart makes the temporary file. old is the target, or nil if there is none.
func createPart(target string, old fs.FileInfo) (*os.File, error) {
	const longestPrefix = 64 // bytes: the target's name may be as long as the system allows
	folder, name := filepath.Split(target)
	name = strings.ToValidUTF8(name[:min(len(name), longestPrefix)], "")
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	part, err := os.OpenFile(folder+name+"."+rand.Text()[:8]+".part", os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && old != nil {
		_ = part.Chmod(mode) // undoes the umask; a memory stick may have no permissions to set
	}
	return part, err
}

func fillAndClose(part *os.File, fill func(*os.File) error) error {
	if err := fill(part); err != nil {
		return err
	}
	// Some network and phone file systems cannot sync at all.
	if err := part.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return part.Close()
}

// aboutTarget makes an error name the file that the user asked for, not the temporary one.
func aboutTarget(err error, path string) error {
	return &fs.PathError{Op: "replace", Path: path, Err: errors.Unwrap(err)}
}

// syncFolder makes the rename outlast a power cut, where the system can: Windows
// cannot. The new file is whole and in place by now, so a failure is not reported.
func syncFolder(target string) {
	name, _ := filepath.Split(target)
	if folder, err := os.Open(name + "."); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
