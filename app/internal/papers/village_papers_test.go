package papers

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// allPapers is the text of each paper about the third round. It saves them in the folder COUILLON_SHOTS, if that is set, to be looked at.
func allPapers(t *testing.T, name, language string, e tournament.Evening) map[string][]string {
	t.Helper()
	p, texts := Papers{Say: words.In(language), Tournament: &e, Order: nameorder.BySurname, Made: printedAt}, map[string][]string{}
	for paper, write := range map[string]func(io.Writer) error{
		"seating": func(w io.Writer) error { return p.Seating(w, 2) }, "slips": func(w io.Writer) error { return p.Slips(w, 2, 2) },
		"blank": p.BlankSlips, "cards": p.Cards, "ranking": p.Ranking,
	} {
		pages, file := pagesOf(t, write)
		for _, page := range pages {
			if strings.Contains(page, "…") {
				t.Errorf("%s, %s: something is cut in %s", name, paper, page)
			}
			texts[paper] = append(texts[paper], strings.NewReplacer("-|", "-", "|", " ").Replace(page))
		}
		if dir := os.Getenv("COUILLON_SHOTS"); dir != "" {
			if err := os.WriteFile(filepath.Join(dir, name+"-"+paper+".pdf"), file, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return texts
}

func expectCount(t *testing.T, pages []string, text string, want int) {
	t.Helper()
	if got := strings.Count(strings.Join(pages, " "), text); got != want {
		t.Errorf("%q is there %d times, want %d, in %.400q", text, got, want, pages)
	}
}

func TestPapersOfAVillageTournament(t *testing.T) {
	e := sample.VillageTournament(22, tournament.TableOfSix)
	texts := allPapers(t, "six", "en", e)
	for paper, pages := range texts {
		for _, page := range pages {
			if !strings.Contains(page, e.Name) || !strings.Contains(page, "Tuesday 1 December 2026") {
				t.Errorf("a page of the %s lacks the evening's name or date", paper)
			}
		}
	}
	for _, n := range e.Entrants {
		expectCount(t, texts["slips"], n.Name, 1)
		expectCount(t, texts["seating"][1:], n.Name, 1)
		expectCount(t, texts["blank"], n.Name, 0)
	}
	for _, paper := range []string{"slips", "ranking"} {
		expectCount(t, texts[paper], "(has left)", 1)
	}
	expectCount(t, texts["slips"], "Tick who won it", 5)
	expectCount(t, texts["blank"], "Table ____ Round ____", 4)
	expectCount(t, texts["cards"], "Not announced yet", 21)
	expectCount(t, texts["ranking"], "Place Name Matches Total R1 R2", 1)
}

func TestOnlyDraftsAreQueriedOnACard(t *testing.T) {
	e := sample.Tournament(8, 3, 2)
	expectCount(t, allPapers(t, "plain", "en", e)["cards"], "?", 8*2) // a table, and the note
	e = sample.Tournament(8, 3, 3)
	expectCount(t, allPapers(t, "over", "en", e)["cards"], "?", 0)
}

func TestATiedPrizeIsExplainedOnPaper(t *testing.T) {
	e := sample.Tournament(4, 3, 1)
	e.Prizes = 3
	expectCount(t, allPapers(t, "tied", "en", e)["ranking"], "tied for the 1 prize that is left", 1)
}

func TestSlipsSayWhatToWrite(t *testing.T) {
	e := sample.Tournament(4, 3, 0)
	expectCount(t, allPapers(t, "deals", "en", e)["slips"], "two scores after the last deal", 1)
	e.Rules, e.Games = e.Variant.Rules, 3
	slips := allPapers(t, "games", "en", e)["slips"]
	expectCount(t, slips, "0 for the winners. The result is the sum of those, not the matches won.", 1)
	expectCount(t, slips, "Match 1 Match 2 Match 3 Result", 1)
	variant, err := scoring.Lookup("kujong")
	if err != nil {
		t.Fatal(err)
	}
	e.Variant, e.Rules = variant, variant.Rules
	expectCount(t, allPapers(t, "cows", "en", e)["slips"], "all its cows together", 1)
}

func TestNothingIsCutOnThePapersOfAHardTournament(t *testing.T) {
	pairs := sample.Tournament(0, tournament.MaxRounds, 0)
	pairs.Pairs, pairs.Rules.Deals = true, tournament.MaxDeals
	for two := range slices.Chunk(sample.Names(8), 2) {
		pairs.Entrants = append(pairs.Entrants, tournament.Entrant{Name: two[0], Partner: two[1]})
	}
	pairs.Redraw(1)
	expectCount(t, allPapers(t, "pairs", "nl", pairs)["cards"], "Totaal", 4)
	expectCount(t, allPapers(t, "volunteers", "de", sample.VillageTournament(21, tournament.Volunteers))["cards"], "Summe", 20)
	expectCount(t, allPapers(t, "400", "fr", sample.VillageTournament(400, tournament.SitOut))["cards"], "Total", 399)
}

func TestWhatTheSignsSayIsInTheLastColumnsOfTheCSV(t *testing.T) {
	e := sample.Tournament(4, 1, 0)
	e.Rules, e.Games, e.RankBy, e.Prizes, e.Entrants[1].Left = e.Variant.Rules, 1, tournament.GamesWon, 3, true
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{
		Seats: []int{0, 1, 2, 3}, Counts: &[2]int{0, 4}, Games: []tournament.Game{{Left: [2]int{0, 4}, Winner: scoring.A}}, Earlier: [][2]int{{4, 0}},
	}}}
	var got strings.Builder
	err := Standings(&got, UTF8("en"), words.In("en"), &e)
	want := "\uFEFFPlace,Name,Round 1,Total,Won,Best,Credited,Matches won,Prize,Has left,Corrected\r\n" +
		"1,Jeanne Van den Broeck,0,0,1,0,,1,yes,,Round 1\r\n" +
		"1,Odile Lejoly,0,0,1,0,,1,yes,,Round 1\r\n" +
		"3,Léon Müller,4,4,0,4,,0,tied,,Round 1\r\n" +
		"3,Marcel Marichal,4,4,0,4,,0,tied,yes,Round 1\r\n"
	if err != nil || got.String() != want {
		t.Errorf("%v:\n%s", err, got.String())
	}
}
