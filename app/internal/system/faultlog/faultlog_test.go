package faultlog_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/system/faultlog"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

func contents(t *testing.T, log *faultlog.Log) string {
	var text strings.Builder
	if _, err := log.WriteTo(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheLogNamesCausesAndNoPeople(t *testing.T) {
	log := faultlog.Open(t.TempDir())
	_, missing := os.Open(filepath.Join(t.TempDir(), "Odile.json"))
	log.Error("restore", faultlog.During("read the file", fmt.Errorf("Odile's backup: %w", missing)))
	log.Error("join", errors.Join(&tournament.Error{Cause: tournament.SameName, Name: "Odile"}, errors.New("Odile")))
	log.Error("import", &scoring.Error{Match: 3, Cause: scoring.UnknownKey, Field: "Odile", Value: "Odile"})
	for _, fail := range []func(){func() { panic("Odile") }, func() { _ = strings.Fields("Odile")[1] }} {
		func() {
			defer func() { log.Panic("draw", recover()) }()
			fail()
		}()
	}
	text := contents(t, log)
	for _, want := range []string{"msg=restore", "read the file: open: ", "same-name", "unknown-key in match 3", "index out of range", "faultlog_test.go"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	if strings.Contains(text, "Odile") {
		t.Errorf("a name is in\n%s", text)
	}
}

func TestNoFaultMakesNoFile(t *testing.T) {
	dir := t.TempDir()
	log := faultlog.Open(dir)
	log.Error("save", faultlog.During("write", nil))
	if files, _ := os.ReadDir(dir); len(files) > 0 || contents(t, log) != "" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTheLogStaysSmallAndKeepsTheLatest(t *testing.T) {
	log := faultlog.Open(t.TempDir())
	for i := range 1000 {
		log.Error(fmt.Sprint(strings.Repeat("x", 1000), i, "."), os.ErrClosed)
	}
	text := contents(t, log)
	if len(text) > 256<<10 || strings.Contains(text, "x0.") || !strings.Contains(text, "x900.") || !strings.Contains(text, "x999.") {
		t.Errorf("%d bytes", len(text))
	}
}
