package papers

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

var printedAt = time.Date(2026, 3, 5, 21, 14, 0, 0, time.UTC)

// pagesOf reads back the text of each page, with "|" after each piece. It
// fails if a piece starts off the paper.
func pagesOf(t *testing.T, write func(io.Writer) error) (pages []string, file []byte) {
	t.Helper()
	var pdf bytes.Buffer
	if err := write(&pdf); err != nil || !bytes.Contains(pdf.Bytes(), []byte("/MediaBox [0 0 595.28 841.89]")) {
		t.Fatalf("no A4 document: %v", err)
	}
	piece := regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \((.*?)\) Tj`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	for _, stream := range bytes.Split(pdf.Bytes(), []byte("\nstream\n"))[1:] {
		z, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			continue // not a page
		}
		content, _ := io.ReadAll(z)
		var page string
		for _, m := range piece.FindAllStringSubmatch(string(content), -1) {
			text, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(m[3]))
			x, _ := strconv.ParseFloat(m[1], 64)
			y, _ := strconv.ParseFloat(m[2], 64)
			if x < 14 || x > 581 || y < 14 || y > 828 || strings.Contains(text, words.Unsaid) {
				t.Errorf("%q at %v, %v", text, x, y)
			}
			page += text + "|"
		}
		if page != "" {
			pages = append(pages, page)
		}
	}
	return pages, pdf.Bytes()
}

func papers(say *words.Words, e *tournament.Evening) map[string]func(io.Writer) error {
	p := Papers{Say: say, Tournament: e, Made: printedAt}
	return map[string]func(io.Writer) error{
		"seating": func(w io.Writer) error { return p.Seating(w, 0) },
		"slips":   func(w io.Writer) error { return p.Slips(w, 0, 0) },
		"ranking": p.Ranking,
		"cards":   p.Cards,
	}
}

func TestEveryPaperNamesEveryoneAndSaysWhenItWasMade(t *testing.T) {
	for i, size := range [][2]int{{44, 4}, {400, 10}, {4, 1}, {48, 12}} {
		e, say := sample.Tournament(size[0], size[1], size[1]), words.In(words.Languages[i].Code)
		e.Entrants[0].Name = `Jo (le "vieux") \ Œil`
		e.Rules.Deals = 8 + 17*i
		for name, write := range papers(say, &e) {
			pages, _ := pagesOf(t, write)
			for _, page := range pages {
				if !strings.Contains(page, "21:14") || !strings.Contains(page, say.Date(printedAt)) {
					t.Errorf("%v, %s: a page has no time", size, name)
				}
			}
			all := strings.ReplaceAll(strings.Join(pages, ""), "|", " ")
			for _, n := range e.Entrants {
				if !strings.Contains(all, n.Name) {
					t.Errorf("%v, %s: %s is missing", size, name, n.Name)
				}
			}
		}
	}
}

func TestPapersOfOneTable(t *testing.T) {
	e := sample.Tournament(5, 1, 0)
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 3, 4}, Counts: &[2]int{-2, 9}}}, Out: []int{2}}
	for name, want := range map[string]string{
		"seating": "Émile Dethier|1|Marcel Marichal|Jeanne Van den Broeck|–|sits out|Léon Müller|1|Odile Lejoly|",
		"slips":   "Odile Lejoly|Léon Müller|Marcel Marichal|Émile Dethier|Start|13|13|1|2|3|4|5|6|7|8|Result|",
		"ranking": "1=|Odile Lejoly|-2|-2|1|-2|3|Jeanne Van den Broeck|3.5|3.5*|0|–|4=|Émile Dethier|9|9|0|9|",
	} {
		if pages, _ := pagesOf(t, papers(words.In("en"), &e)[name]); !strings.Contains(pages[0], want) {
			t.Errorf("%s: %s", name, pages[0])
		}
	}
}

func TestANameInAnotherScriptIsDrawn(t *testing.T) {
	e := sample.Tournament(4, 1, 1)
	e.Entrants[0].Name = "Олена"
	if _, file := pagesOf(t, papers(words.In("en"), &e)["ranking"]); !bytes.Contains(file, []byte("/Subtype /Image")) {
		t.Error("the name is not drawn")
	}
}

func TestAnAccentThatWasStoredApartIsPrintedOnItsLetter(t *testing.T) {
	e := sample.Tournament(4, 1, 1)
	e.Entrants[0].Name, e.Entrants[1].Name = "Le\u0301on Apart", "Q\u0301uentin" // Unicode has no Q with an accent
	for name, write := range papers(words.In("en"), &e) {
		pages, file := pagesOf(t, write)
		if !strings.Contains(pages[0], "Léon Apart") || strings.Contains(pages[0], "\u0301") || !bytes.Contains(file, []byte("/Subtype /Image")) {
			t.Errorf("%s: %+q", name, pages[0])
		}
	}
}
