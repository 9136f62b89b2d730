package native

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

func TestTheBellGoesToTheFirstPlayerThatWorks(t *testing.T) {
	dir := t.TempDir()
	heard := filepath.Join(dir, "heard")
	for name, script := range map[string]string{"pw-play": "exit 1", "paplay": `/bin/cp "$1" ` + heard, "aplay": "/bin/rm " + heard} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	play(bell())
	wav, err := os.ReadFile(heard)
	if err != nil {
		t.Fatal(err)
	}
	const header = 44
	whole, samples := binary.LittleEndian.Uint32(wav[4:]), binary.LittleEndian.Uint32(wav[header-4:])
	if int(whole) != len(wav)-8 || int(samples) != len(wav)-header || len(bytes.Trim(wav[header:], "\x00")) == 0 {
		t.Errorf("it played %d bytes, which start with %q", len(wav), wav[:header])
	}
}
