package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/store"
)

func TestBackingUpAndRestoring(t *testing.T) {
	r, _ := newClub(t)
	r.tap("history", "backup")
	path := r.saves("make backup")
	r.sees("couillon-backup-2026-03-12-2100.json")
	r.tap("ok")
	r.sees("Last backup: today at 21:00")
	r.audit("backup")
	if csv := r.read(r.saves("csv")); !strings.HasPrefix(csv, "\xff\xfeM\x00") || strings.Count(csv, "\n") != 21 {
		t.Errorf("%q", csv)
	}

	other := newRig(t)
	other.tap("history", "backup")
	other.opens("restore", r.read(path)[:900])
	other.sees("Nothing was changed", "The file is cut short")
	other.tap("ok")
	other.opens("restore", r.read(path))
	other.sees("7 matches added.")
	other.tap("ok")
	other.opens("restore", r.read(path))
	other.sees("7 matches were here already.")
	other.tap("ok", "back")
	other.lists("kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestChoosingAVersion(t *testing.T) {
	r := newRig(t)
	const match = `{"id": "11111111-1111-1111-1111-111111111111", "variant": "force", "rules": {"lines": 1}, "players": ["Odile", "Jeanne", "", ""], "deals": [{"result": "A"}]}`
	r.imports(match)
	r.tap("history", "backup")
	r.opens("restore", strings.Replace(match, `"A"`, `"B"`, 1))
	r.sees("changed on both sides")
	r.audit("restored")
	r.tap("ok", "back")
	r.lists("force force")
	r.sees("Two versions")
	r.tap("match 11111111-1111-1111-1111-111111111111", "versions")
	r.audit("versions")
	r.tap("version 1")
	r.sees("Odile\n1\nThem · Jeanne\n0")
	r.seesNo("Two versions")
	r.tap("back")
	r.lists("force")
}

func TestADamagedHistoryAtLaunch(t *testing.T) {
	r, _ := newClub(t)
	r.stop()
	junk := strings.Repeat("not a database ", 999)
	r.must(os.WriteFile(filepath.Join(r.dir, store.FileName), []byte(junk), 0o600))
	r.start()
	r.idle()
	r.sees("The history is damaged", "a good safety copy with 7 matches, made today at 21:00")
	r.audit("damaged")
	r.tap("repair")
	r.idle()
	r.sees("Partly repaired", "7 matches recovered.", "The damaged file gave no match back.")
	r.audit("repaired")
	r.tap("ok")
	r.stands(4, 6)
	aside, _ := filepath.Glob(filepath.Join(r.dir, "damaged-*", store.FileName))
	if len(aside) != 1 || r.read(aside[0]) != junk {
		t.Errorf("set aside: %v", aside)
	}
}

func TestDamageThatShowsLater(t *testing.T) {
	r, _ := newClub(t)
	r.stop()
	path := filepath.Join(r.dir, store.FileName)
	r.must(os.WriteFile(path, []byte(strings.ReplaceAll(r.read(path), `"variant":"kujong"`, `"variant":"kuj@ng"`)), 0o600))
	r.start()
	r.tap("boards", "history")
	r.sees("The history file is damaged.")
	r.tap("repair")
	r.idle()
	r.tap("repair")
	r.idle()
	r.tap("ok", "boards", "history")
	r.lists("kujong force troeven-solo troeven kwajongen malmedy couillon")
}
