package app

import (
	"os"
	"syscall"
)

// The packaged program has no console, so that none opens behind its window.
// Given arguments, it borrows the one that it was started from, for those of
// its streams that have not been redirected.
func init() {
	if len(os.Args) < 2 {
		return
	}
	unconnected := map[**os.File]string{}
	for stream, device := range map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"} {
		if !redirected(*stream) {
			unconnected[stream] = device
		}
	}
	const parent = uintptr(^uint32(0))
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parent); attached == 0 {
		return // there is none, or "go install" made a program that has one already
	}
	for stream, device := range unconnected {
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

// redirected reports whether a stream leads to a file, a pipe or NUL.
func redirected(stream *os.File) bool {
	kind, err := syscall.GetFileType(syscall.Handle(stream.Fd()))
	return err == nil && kind != syscall.FILE_TYPE_UNKNOWN
}
