package papers

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	utf "golang.org/x/text/encoding/unicode"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring"
)

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+32": "'+32", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "\t=1": "' =1", "＝1": "'＝1",
		"007": "'007", "1-2": "'1-2", "1e5": "'1e5", "3,5": "'3,5", "a\r\n=1": "a  =1",
		"Léon": "Léon", "Jean-Luc": "Jean-Luc", "Nan": "Nan", "Table 2": "Table 2", "": "",
	} {
		if got := Text(text).text; got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestARowPerDeal(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Import(context.Background(), strings.NewReader(`{
		"id": "11111111-1111-1111-1111-111111111111", "started": "2026-03-05T19:00:00Z", "variant": "malmedy", "rules": {"lines": 1, "deals": 1},
		"sides": ["a;b", "say \"hi\""], "players": ["=1+1", "Léon", "", "Zoé"],
		"deals": [{"result": "B", "call": "mit", "mit_by": "A", "sweep": true, "trump": "hearts", "at": "2026-03-05T19:02:00Z"}, {"result": "tie"}]}`), time.Now(), nil); err != nil {
		t.Fatal(err)
	}
	write := func(d Dialect) string {
		var out bytes.Buffer
		if err := Deals(context.Background(), db, NewSheet(&out, d), words.In("fr"), time.FixedZone("", 3600), nil); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	const match = `11111111-1111-1111-1111-111111111111;2026-03-05 20:00:00;Mit’ de Malmedy;;"a;b";"say ""hi""";;'=1+1;Léon & Zoé;;`
	heading, rows, _ := strings.Cut(write(UTF8("fr")), "\r\n")
	if want := match + "1;2026-03-05 20:02:00;'=1+1;B;hearts;mit;A;B;1;1;1;-2;;0;B;0;0\r\n" + match + "2;;Léon;A;;;;tie;0;0;;;;;B;0;0\r\n"; rows != want {
		t.Errorf("got\n%swant\n%s", rows, want)
	}
	if !strings.HasPrefix(heading, "\uFEFFPartie;Début;") || strings.Count(heading, ";") != 26 {
		t.Error(heading)
	}
	if !strings.HasPrefix(write(UTF8("en")), "\uFEFFPartie,Début,") {
		t.Error("English Excel wants commas")
	}
	text, err := utf.UTF16(utf.BigEndian, utf.ExpectBOM).NewDecoder().String(write(Excel))
	if err != nil || !strings.HasPrefix(write(Excel), "\xff\xfe") || !strings.Contains(text, "\t'=1+1\tLéon & Zoé\t") {
		t.Error(err, text)
	}
}

func TestAnAdjustmentHasARowWithoutANumber(t *testing.T) {
	file, err := scoring.Read(strings.NewReader(`{"variant":"force","players":["Odile","Jeanne","Marcel","Léon"],
		"deals":[{"result":"tie"},{"result":"adjust","add":[1,-2]},{"result":"A"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	sheet := NewSheet(&out, UTF8("en"))
	if err := errors.Join(writeDeals(sheet, model.Listed{Match: file.Matches[0]}, words.In("en"), time.UTC), sheet.Close()); err != nil {
		t.Fatal(err)
	}
	const match = ",,Forcé,,Us,Them,,Odile & Marcel,Jeanne & Léon,,"
	want := "\uFEFF" + match + "1,,Odile,B,,,,tie,0,1,5,5,,1,,0,0\r\n" + match + ",,,,,,,adjust,0,1,6,3,,1,,0,0\r\n" + match + "2,,Jeanne,A,,,,A,0,1,4,3,,0,,0,0\r\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestTheKonterAndKnocksHaveTheLastColumns(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const file = `{"matches": [{"variant": "konter", "deals": [{"result": "B", "konter": true}]}, {"variant": "stvith", "deals": [{"result": "B", "call": "re", "knocks": 2}]}]}`
	if _, err := db.Import(context.Background(), strings.NewReader(file), time.Now(), nil); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := Deals(context.Background(), db, NewSheet(&out, UTF8("en")), words.In("en"), time.UTC, nil); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{",Match winner,Konter,Knocks", ",B,,,,B,0,1,9,7,,0,,1,0", ",B,,re,,B,0,1,13,7,,0,,0,2", ",St. Vith’s Coujon,"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in\n%s", want, &out)
		}
	}
}

func TestEachRowHasThePlayersOfItsDeal(t *testing.T) {
	file, err := scoring.Read(strings.NewReader(`{"variant":"force","players":["Odile","Lucien","Marcel","Léon"],
		"substitutions":[{"seat":1,"replaced":"Fernand","after":1}],"deals":[{"result":"A","dealer":1},{"result":"B","dealer":1}]}`))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	sheet := NewSheet(&out, UTF8("en"))
	if err := errors.Join(writeDeals(sheet, model.Listed{Match: file.Matches[0]}, words.In("en"), time.UTC), sheet.Close()); err != nil {
		t.Fatal(err)
	}
	first, second, _ := strings.Cut(out.String(), "\r\n")
	if !strings.Contains(first, ",Fernand & Léon,,1,,Fernand,") || !strings.Contains(second, ",Lucien & Léon,,2,,Lucien,") {
		t.Errorf("got\n%s", &out)
	}
}
