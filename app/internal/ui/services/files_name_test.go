package services_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/ui/services"
)

func TestAFileCanBeNamedAfterAnyTitle(t *testing.T) {
	folder := t.TempDir()
	for title, want := range map[string]string{
		"Concours d’Oudler":        "concours-d-oudler-",
		"Saint-E\u0301loi  2026":   "saint-éloi-2026-",
		`../..\a:b*c?"d"<e>|f`:     "a-b-c-d-e-f-",
		"CON":                      "con-",
		".hidden. ":                "hidden-",
		"a\x00b\r\nc\u202efdp.exe": "a-b-c-fdp-exe-",
		"a\u3164\ufe0f\u200bb\xff": "a-b-",
		"Турнир ガイド 대회 खेल":        "турнир-ガイド-대회-खेल-",
		"?!":                          "",
		strings.Repeat("語", 200):      strings.Repeat("語", 21) + "-",
		strings.Repeat("abcdefg ", 9): strings.Repeat("abcdefg-", 8),
	} {
		got := services.TitledName(title, "2026-12-25", "Table slips · Round 2", ".pdf")
		if want = "couillon-" + want + "2026-12-25-table-slips-round-2.pdf"; got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
		if err := os.WriteFile(filepath.Join(folder, got), nil, 0o600); err != nil {
			t.Error(err)
		}
	}
	if got := services.TitledName("Winter", "", "", ".csv"); got != "couillon-winter.csv" {
		t.Errorf("without a date: %q", got)
	}
}
