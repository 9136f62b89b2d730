package roster

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"couillon/app/internal/names/nameparts"
	"couillon/scoring"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return r
	}, text)
}

// checkNothingIsLostInCutting holds the sheet's rows against the text, letter by letter.
func checkNothingIsLostInCutting(sheet *Sheet) error {
	text, _ := decode(sheet.data)
	if sheet.Encoding != "" {
		text = sheet.Encoding.decode(sheet.data)
	}
	text = plainText(text)
	if line := sepLine().FindString(text); line != "" {
		text = text[len(line):]
	}
	var cells strings.Builder
	for i, r := range sheet.Rows {
		if i > 0 && r.Number <= sheet.Rows[i-1].Number {
			return fmt.Errorf("row %d follows row %d", r.Number, sheet.Rows[i-1].Number)
		}
		cells.WriteString(r.Text())
	}
	if got, want := letters(cells.String()), letters(scoring.TidyName(text)); got != want {
		return fmt.Errorf("the cells hold %q of %q", got, want)
	}
	return nil
}

// checkAllIsAccountedFor finds a row or a word that is neither in a name nor told of.
func checkAllIsAccountedFor(sheet *Sheet, c Choice, list Roster) error {
	names := map[int][]string{}
	for _, e := range list.Entries {
		for _, name := range e.names() {
			names[name.Row] = append(names[name.Row], name.Text)
		}
	}
	for _, r := range sheet.Rows {
		skipped := slices.ContainsFunc(list.Skipped, func(l Line) bool { return l.Row == r.Number })
		switch used := names[r.Number] != nil; {
		case used && (skipped || c.LeftOut[r.Number]):
			return fmt.Errorf("row %d is both used and left out", r.Number)
		case !used && !skipped && (!c.RepeatsHeader(r) || !slices.ContainsFunc(r.cells, func(cell string) bool { return roleOf(cell) > detail })):
			return fmt.Errorf("row %d vanished", r.Number)
		case !used:
			continue
		}
		taken := strings.Join(names[r.Number], " ")
		for column, cell := range r.cells {
			unused := slices.ContainsFunc(list.Unused, func(u Column) bool { return u.Index == column })
			toldOf := slices.ContainsFunc(list.Doubts, func(d Doubt) bool {
				return d.Row == r.Number && d.Text == cell && (d.Kind == Trimmed || d.Kind == CellLeftOut)
			})
			if unused || toldOf {
				continue
			}
			for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return !unicode.IsLetter(r) }) {
				if !strings.Contains(taken, word) && len(nameparts.People("a "+word+" b")) == 1 {
					return fmt.Errorf("%q vanished from row %d", word, r.Number)
				}
			}
		}
	}
	return nil
}

// checkEntrants finds an entrant that a table could not seat.
func checkEntrants(list Roster, pairs bool) error {
	entrants, err := list.Entrants()
	if _, typed := errors.AsType[*Error](err); typed == (len(entrants) > 0) {
		return fmt.Errorf("%d entrants, and the error %w", len(entrants), err)
	}
	seen := map[string]bool{}
	for _, n := range entrants {
		if pairs && n.Partner == "" {
			return fmt.Errorf("read %q", n)
		}
		for _, name := range n.Names() {
			if key := scoring.NameKey(name); !hasLetter(name) && !hasDigit(name) || !utf8.ValidString(name) || seen[key] {
				return fmt.Errorf("read %q", name)
			}
			seen[scoring.NameKey(name)] = true
		}
	}
	return nil
}

func FuzzRead(f *testing.F) {
	for _, text := range forms {
		f.Add(text, false, []byte{1, 0}, uint8(2), uint16(5))
	}
	samples, _ := filepath.Glob("testdata/*.csv")
	for _, path := range samples {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text), true, []byte{1, 3, 4}, uint8(1), uint16(2))
	}
	f.Add("M01 Anne & Luc (12)\n# no\n5. Els, Wim et Jos 7\n???", true, []byte{0}, uint8(9), uint16(0))
	f.Fuzz(func(t *testing.T, text string, pairs bool, columns []byte, perName uint8, toggledRows uint16) {
		if err := checkReading(text, pairs, columns, perName, toggledRows); err != nil {
			t.Fatal(err)
		}
	})
}

// Random bytes seldom make a sheet, so this builds texts from the pieces that lists are made of.
func TestNothingIsDroppedSilently(t *testing.T) {
	cell := rapid.SliceOfN(rapid.SampledFrom([]string{"Anne", "Luc", "Jos", "Ax", "van", "Oudler", "Nom", "Prénom", "Speler", "Partner", "Total",
		"L\x82on", "Ren\xe9", "M01", "12", "3.", "5-Uhr", "#", "-", "&", "et", "/", "(", ")", `"`, ":", "?", "a@x.example", "oui", "  ", ","}), 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{";", ",", "\t", " - ", "   "}).Draw(t, "separator")
		var text strings.Builder
		for _, row := range rapid.SliceOfN(rapid.SliceOfN(cell, 1, 5), 1, 8).Draw(t, "rows") {
			var cells []string
			for _, pieces := range row {
				cells = append(cells, strings.Join(pieces, " "))
			}
			text.WriteString(strings.Join(cells, separator) + "\n")
		}
		err := checkReading(text.String(), rapid.Bool().Draw(t, "pairs"), rapid.SliceOfN(rapid.Byte(), 0, 4).Draw(t, "columns"),
			rapid.Uint8().Draw(t, "perName"), rapid.Uint16().Draw(t, "toggledRows"))
		if err != nil {
			t.Fatalf("%q: %v", text.String(), err)
		}
	})
}

// checkReading tries a text as it is found, and with a choice that is made of the other arguments.
func checkReading(text string, pairs bool, columns []byte, perName uint8, toggledRows uint16) error {
	sheet, err := Read(strings.NewReader(text))
	if _, refused := errors.AsType[*Error](err); refused {
		return nil
	} else if err != nil {
		return err
	}
	check := func(c Choice) error {
		list := sheet.Pick(c)
		return errors.Join(checkNothingIsLostInCutting(sheet), checkAllIsAccountedFor(sheet, c, list), checkEntrants(list, pairs))
	}
	c := sheet.FindNames(pairs)
	if err := check(c); err != nil {
		return fmt.Errorf("as found: %w", err)
	}
	for _, a := range sheet.Answers(c) {
		if err := check(a.Choice); err != nil {
			return fmt.Errorf("with the columns %s: %w", a.ColumnsAsFlag(), err)
		}
	}

	var own []int
	for _, column := range columns[:min(len(columns), 8)] {
		own = append(own, int(column%8))
	}
	for i, r := range sheet.Rows {
		if toggledRows>>(i%16)&1 == 1 {
			c.LeftOut[r.Number] = !c.LeftOut[r.Number]
		}
	}
	sheet = sheet.InEncoding(olderEncodings[int(perName/4)%len(olderEncodings)])
	return check(c.WithColumns(own, int(perName%4)))
}

func TestTheChecksSeeALoss(t *testing.T) {
	sheet, err := Read(strings.NewReader("Oudler 2026\nNom;Club\nAnne Ax;Elm\nLuc Bol;Oak"))
	if err != nil {
		t.Fatal(err)
	}
	c := sheet.FindNames(false)
	for what, lose := range map[string]func(*Roster){
		"a skipped row":    func(r *Roster) { r.Skipped = nil },
		"an unused column": func(r *Roster) { r.Unused = nil },
		"a player":         func(r *Roster) { r.Entries = r.Entries[1:] },
		"a surname":        func(r *Roster) { r.Entries[0].Name.Text = "Anne" },
	} {
		list := sheet.Pick(c)
		lose(&list)
		if checkAllIsAccountedFor(sheet, c, list) == nil {
			t.Errorf("the loss of %s is not seen", what)
		}
	}
}
