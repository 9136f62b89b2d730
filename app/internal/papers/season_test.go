package papers

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

var seasonPrinted = time.Date(2027, 4, 2, 22, 0, 0, 0, time.UTC)

func rankedSeason(s season.Season) organiser.Season {
	ranked := organiser.Season{Standings: s.Standings()}
	ranked.Name, ranked.Best, ranked.Least = s.Name, s.Best, s.Least
	for _, e := range s.Evenings {
		ranked.Counted = append(ranked.Counted, organiser.SeasonEvening{Evening: e})
	}
	return ranked
}

func sampleSeason(people, evenings, best int) organiser.Season {
	return rankedSeason(season.Season{Name: "Championnat d’hiver", Best: best, Least: 3, Evenings: sample.SeasonEvenings(people, evenings)})
}

func TestASeasonsCSVKeepsPointsAsNumbersAndNamesAsText(t *testing.T) {
	s := rankedSeason(season.Season{Best: 1, Least: 2, Evenings: []season.Evening{
		{Name: "=Oudler", Placings: []season.Placing{{Name: "=1+1", Place: 1}, {Name: "Odile", Place: 2}}},
		{Date: "2026-11-06", Placings: []season.Placing{{Name: "Odile", Place: 1}}},
	}})
	var out strings.Builder
	if err := SeasonCSV(&out, UTF8("en"), words.In("en"), s); err != nil {
		t.Fatal(err)
	}
	const want = "\ufeffPlace,Name,Points,Played,'=Oudler,'6/11/2026,Dropped\r\n1,Odile,50,2,49,50,'=Oudler\r\n,'=1+1,50,1,50,,\r\n"
	if out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestASeasonsPictureStrikesDroppedEveningsThrough(t *testing.T) {
	red := func(people, evenings, best int) int {
		var out bytes.Buffer
		if err := SeasonPicture(&out, words.In("fr"), sampleSeason(people, evenings, best), seasonPrinted); err != nil {
			t.Fatal(err)
		}
		return inkedPixels(decodedPicture(t, fmt.Sprint("season-", people, "-", best), out.Bytes()), chalk.Red)
	}
	if all, best := red(12, 6, 0), red(12, 6, 4); all > 0 || best == 0 {
		t.Errorf("%d red pixels where all evenings count, and %d where the best do", all, best)
	}
	if !testing.Short() && red(200, 30, 20) == 0 {
		t.Error("nothing is struck through in a large season")
	}
}

func TestASeasonsPDFHasEveryoneAndEveryEvening(t *testing.T) {
	for _, size := range [][3]int{{24, 8, 5}, {200, 30, 20}} {
		s := sampleSeason(size[0], size[1], size[2])
		pages, file := pagesOf(t, func(w io.Writer) error { return SeasonPDF(w, words.In("fr"), s, seasonPrinted) })
		keepForLooking(t, fmt.Sprint("season-", size[0], ".pdf"), file)
		text := strings.ReplaceAll(strings.Join(pages, ""), "|", " ")
		ranking := organiser.NewSeasonRanking(words.In("fr"), s)
		want := ranking.Evenings
		for _, row := range ranking.Rows {
			want = append(want, fmt.Sprint(row.PlaceText, " ", row.Name, " ", row.Points, " ", row.Attendance))
		}
		for _, line := range want {
			if !strings.Contains(text, line) {
				t.Fatalf("%q is missing", line)
			}
		}
	}
}

func TestASeasonsPDFSpendsNoLineOnAnEveningThatIsOnlyADate(t *testing.T) {
	evenings := sample.SeasonEvenings(30, 12)
	for i := range evenings[2:] {
		evenings[2+i].Name = ""
	}
	s, say := rankedSeason(season.Season{Name: "Hiver", Evenings: evenings}), words.In("en")
	pages, file := pagesOf(t, func(w io.Writer) error { return SeasonPDF(w, say, s, seasonPrinted) })
	keepForLooking(t, "season-dates.pdf", file)
	ranking := organiser.NewSeasonRanking(say, s)
	if named := ranking.Evenings[0] + "; " + ranking.Headings[1] + ": " + ranking.Evenings[1] + "|"; len(pages) != 1 || !strings.Contains(pages[0], named) || strings.Contains(pages[0], ranking.Evenings[2]) {
		t.Errorf("%q", pages)
	}
}
