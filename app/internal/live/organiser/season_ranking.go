package organiser

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"couillon/app/internal/words"
	"couillon/scoring/season"
)

// SeasonRanking is a season's standings in words.
type SeasonRanking struct {
	Name, Subtitle string
	Headings       []string // of the counted evenings: day and month, or a number where there is no date
	Evenings       []string // those in full
	Rows           []SeasonRow
	Legend         []string // how the points are counted
	LeftOut        []string // a sentence for each evening that does not count

	named []bool // for each of the Evenings
}

// SeasonRow is a line of a [SeasonRanking].
type SeasonRow struct {
	season.Standing
	PlaceText  string
	Attendance string // as 4/5
}

// NewSeasonRanking puts a season in words.
func NewSeasonRanking(say *words.Words, s Season) SeasonRanking {
	t := SeasonRanking{Name: s.Name, Subtitle: say.N("season.after", len(s.Counted)), Legend: seasonLegend(say, s)}
	for i, evening := range s.Counted {
		heading := strconv.Itoa(i + 1)
		if date, err := time.Parse(time.DateOnly, evening.Date); err == nil {
			heading = date.Format(say.T("season.day-and-month"))
		}
		t.Headings, t.Evenings = append(t.Headings, heading), append(t.Evenings, EveningTitle(say, evening.Evening))
		t.named = append(t.named, strings.ContainsFunc(evening.Name, unicode.IsLetter))
	}
	for _, evening := range s.Listed {
		if evening.State != IsCounted {
			t.LeftOut = append(t.LeftOut, say.Labelled(EveningTitle(say, evening.Evening), evening.State.WhyNotCounted(say)))
		}
	}
	sharing := map[int]int{}
	for _, line := range s.Standings {
		sharing[line.Place]++
	}
	for _, line := range s.Standings {
		row := SeasonRow{Standing: line, PlaceText: strconv.Itoa(line.Place), Attendance: strconv.Itoa(line.Played) + "/" + strconv.Itoa(len(s.Counted))}
		if line.Place == 0 {
			row.PlaceText = "–"
		} else if sharing[line.Place] > 1 {
			row.PlaceText += "="
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func seasonLegend(say *words.Words, s Season) []string {
	legend := []string{say.T("season.legend.points")}
	if s.Best > 0 {
		legend = append(legend, say.N("season.legend.best", s.Best))
	}
	if s.Least > 1 {
		legend = append(legend, say.N("season.legend.least", s.Least))
	}
	return append(legend, say.T("season.legend.ties"))
}

// Latest is the ranking with columns for its last few evenings only, where there is no room for all. The totals stay.
func (t SeasonRanking) Latest(say *words.Words, evenings int) SeasonRanking {
	skipped := len(t.Headings) - evenings
	if skipped <= 0 {
		return t
	}
	t.Headings, t.Evenings, t.Rows = t.Headings[skipped:], t.Evenings[skipped:], slices.Clone(t.Rows)
	t.named = t.named[skipped:]
	for i := range t.Rows {
		t.Rows[i].Results = t.Rows[i].Results[skipped:]
	}
	if evenings > 0 {
		t.Legend = append(slices.Clip(t.Legend), say.N("season.legend.latest", evenings))
	}
	return t
}

// Key says which evening each heading stands for. One that has no name is left out, as its heading says all there is.
func (t SeasonRanking) Key(say *words.Words) (key []string) {
	for i, heading := range t.Headings {
		if t.named[i] {
			key = append(key, say.Labelled(heading, t.Evenings[i]))
		}
	}
	return key
}

// EveningTitle is an evening's name and date, as far as it has them.
func EveningTitle(say *words.Words, e season.Evening) string {
	return cmp.Or(words.Join(e.Name, DateInFigures(say, e.Date)), say.T("season.an-evening"))
}

// DateInFigures writes a date such as 2026-12-25 as the language does. It is empty for no date.
func DateInFigures(say *words.Words, date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return day.Format(say.T("time.figures"))
}

// WhyNotCounted is empty for an evening that counts.
func (state EveningState) WhyNotCounted(say *words.Words) string {
	switch state {
	case NotOver:
		return say.T("season.state.not-over")
	case InTheBin:
		return say.T("season.state.in-bin")
	case NotOnDevice:
		return say.T("season.state.gone")
	default:
		return ""
	}
}

// PointsText is what an evening gave, or a dash for one who was not there.
func PointsText(r season.Result) string {
	if r.Place == 0 {
		return "–"
	}
	return strconv.Itoa(r.Points)
}
