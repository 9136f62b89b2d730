package workbook_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"couillon/app/internal/lists/workbook"
)

// inShort gives each sheet's name and rows, with a bar between cells.
func inShort(t *testing.T, data []byte) string {
	t.Helper()
	sheets, err := workbook.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, s := range sheets {
		lines = append(lines, fmt.Sprintf("%s, %d hidden, %d uncalculated", s.Name, s.HiddenRows, s.Uncalculated))
		for _, r := range s.Rows {
			lines = append(lines, fmt.Sprint(r.Number, ":", strings.Join(r.Cells, "|")))
		}
	}
	return strings.Join(lines, "\n")
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name + ".xlsx")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWorkbooksOfOtherPrograms(t *testing.T) {
	ranking := "Stand & uitslag, 0 hidden, 0 uncalculated\n2:|Naam|2026-01-09" + strings.Repeat("|", 25) + "2026-01-09\n" +
		"3:|Jan van Dam|12\n4:|Els Cox|13\n5:|Wim\rBol"
	for name, want := range map[string]string{
		"xlsxwriter": ranking, "xlsxwriter-inline": ranking,
		"openpyxl": `Lisez-moi, 0 hidden, 0 uncalculated
1:Cochez les présents avant 19 h.
Membres, 1 hidden, 1 uncalculated
1:Nom|Village|Présent|Payé|Inscrit
2:Jean Dupont|Waimes|TRUE|2.5|2026-01-09
3:Jean Dupont|Ligneuville|FALSE|0.3
5:Joseph & Anne Lejoly||TRUE
6:Léon Müller|Amel|TRUE`,
	} {
		if got := inShort(t, sample(t, name)); got != want {
			t.Errorf("%s:\n%q\nwant\n%q", name, got, want)
		}
	}
}

func zipped(t *testing.T, parts map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := archive.Create(name)
		if err == nil {
			_, err = part.Write([]byte(parts[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func built(t *testing.T, sharedTexts, rows string) []byte {
	return zipped(t, partsOf(sharedTexts, rows))
}

// partsOf is a workbook with namespace prefixes and unusual part names, whose first tab is its second sheet.
func partsOf(sharedTexts, rows string) map[string]string {
	return map[string]string{
		"_rels/.rels": `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/Book/main.xml"/></Relationships>`,
		"book/main.xml": `<x:workbook xmlns:x="x" xmlns:l="l"><x:sheets><x:sheet name="First" sheetId="2" l:id="two"/>` +
			`<x:sheet name="Last" sheetId="1" l:id="one"/></x:sheets></x:workbook>`,
		"book/_rels/main.xml.rels": `<Relationships><Relationship Id="one" Type="x/worksheet" Target="a.xml"/>` +
			`<Relationship Id="two" Type="x/worksheet" Target="../z.xml"/><Relationship Id="t" Type="x/sharedStrings" Target="t.xml"/></Relationships>`,
		"book/t.xml": `<sst count="99999999999">` + sharedTexts + `</sst>`,
		"book/a.xml": `<worksheet/>`,
		"z.xml":      "\uFEFF" + `<x:worksheet xmlns:x="x"><x:sheetData>` + rows + `</x:sheetData></x:worksheet>`,
	}
}

func TestFormsThatTheSamplesLack(t *testing.T) {
	got := inShort(t, built(t, `<si><t/></si><si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>`,
		`<x:row><x:c t="s"><x:v>1</x:v></x:c><x:c/><x:c t="e"><x:v>#N/A</x:v></x:c></x:row><x:row/>`+
			`<x:row><x:c r="B3" t="d"><x:v>2026-01-09T20:00:00</x:v></x:c><x:c><x:v>1.2E1</x:v></x:c></x:row>`+
			`<x:row r="1048576"><x:c t="inlineStr"><x:is><x:t>a_x005F_x0041_</x:t></x:is></x:c></x:row>`))
	want := "First, 0 hidden, 0 uncalculated\n1:山田||#N/A\n3:|2026-01-09|12\n1048576:a_x0041_\nLast, 0 hidden, 0 uncalculated"
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestACellWithAValueAndATextIsReadOnce(t *testing.T) {
	got := inShort(t, built(t, "", `<row><c t="inlineStr"><v>Anne</v><is><t>Anne</t></is></c><c><v>1.125</v></c></row>`))
	if !strings.Contains(got, "\n1:Anne|1.1250\n") {
		t.Error(got)
	}
}

func TestPartsInUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		parts := partsOf(`<si><t>Léon</t></si>`, `<row><c t="s"><v>0</v></c></row>`)
		for name, text := range parts {
			text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + strings.TrimPrefix(text, "\uFEFF"))
			if parts[name] = text; err != nil {
				t.Fatal(err)
			}
		}
		if got := inShort(t, zipped(t, parts)); !strings.Contains(got, "\n1:Léon\n") {
			t.Error(got)
		}
	}
}

// withClaimedSize makes the shared texts claim a size, whatever they hold.
func withClaimedSize(t *testing.T, data []byte, size uint64) []byte {
	from, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var changed bytes.Buffer
	to := zip.NewWriter(&changed)
	for _, file := range from.File {
		if file.Name == "book/t.xml" {
			file.UncompressedSize64 = size
		}
		err = errors.Join(err, to.Copy(file))
	}
	if err := errors.Join(err, to.Close()); err != nil {
		t.Fatal(err)
	}
	return changed.Bytes()
}

func TestRefusals(t *testing.T) {
	const compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	inUTF16 := func(name string) string { return strings.Join(strings.Split(name, ""), "\x00") + "\x00" }
	longText := func(size int) string { return "<si><t>" + strings.Repeat("a", size) + "</t></si>" }
	bomb, whole := built(t, strings.Repeat(longText(1<<16), 17<<4), ""), sample(t, "openpyxl")
	for what, c := range map[string]struct {
		data []byte
		want error
	}{
		"a bomb":                     {bomb, workbook.ErrTooLarge},
		"a bomb that claims little":  {withClaimedSize(t, bomb, 100), workbook.ErrDamaged},
		"a part that claims much":    {withClaimedSize(t, built(t, "", ""), 1<<40), workbook.ErrDamaged},
		"one long text, many times":  {built(t, longText(1<<16), strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 80)), workbook.ErrTooLarge},
		"one endless tag":            {built(t, "", "<row "+strings.Repeat(`a="" `, 200_000)+"/>"), workbook.ErrTooLarge},
		"cells far to the right":     {built(t, "", strings.Repeat(`<row><c r="XFD"><v>1</v></c></row>`, 100)), workbook.ErrTooLarge},
		"a column beyond the last":   {built(t, "", `<row><c r="ZZZZZZZZZZZZZZZ1"><v>1</v></c></row>`), workbook.ErrDamaged},
		"endless nesting":            {built(t, "", strings.Repeat("<a>", 100)+strings.Repeat("</a>", 100)), workbook.ErrDamaged},
		"a text that is not there":   {built(t, "", `<row><c t="s"><v>-1</v></c></row>`), workbook.ErrDamaged},
		"a sheet that breaks off":    {built(t, "", `<row><c><v>1</v></c></row><row><c`), workbook.ErrDamaged},
		"rows out of order":          {built(t, "", `<row r="2"/><row r="1"/>`), workbook.ErrDamaged},
		"half a download":            {whole[:len(whole)/2], workbook.ErrDamaged},
		"an .xls":                    {[]byte(compound + inUTF16("Workbook")), workbook.ErrOldExcel},
		"a password":                 {[]byte(compound + inUTF16("EncryptedPackage")), workbook.ErrPassword},
		"a .doc":                     {[]byte(compound + inUTF16("WordDocument")), workbook.ErrOtherKind},
		"an .ods":                    {zipped(t, map[string]string{"mimetype": "", "content.xml": ""}), workbook.ErrOpenDocument},
		"an archive of other things": {zipped(t, map[string]string{"names.csv": "Anne"}), workbook.ErrOtherKind},
	} {
		if _, err := workbook.Read(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", what, err, c.want)
		}
	}
}

func TestADamagedByteIsRefusedOrChangesNothing(t *testing.T) {
	whole := sample(t, "xlsxwriter")
	want := inShort(t, whole)
	for at := 4; at < len(whole); at += 23 {
		data := slices.Clone(whole)
		data[at] ^= 0x10
		if _, err := workbook.Read(data); err == nil && inShort(t, data) != want {
			t.Errorf("byte %d: %s", at, inShort(t, data))
		}
	}
}
