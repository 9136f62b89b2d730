package papers

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func TestOnePDFHasTheWholeTournamentAndEachSlipSaysWhereToGoNext(t *testing.T) {
	e, say := sample.Tournament(17, 3, 0), words.In("en")
	if err := organiser.AnnounceAll(&e); err != nil {
		t.Fatal(err)
	}
	p := Papers{Say: say, Tournament: &e, Made: printedAt, WebAddress: "https://example.org/couillon/"}
	pages, _ := pagesOf(t, func(w io.Writer) error { return p.Slips(w, 0, 2) })
	if len(pages) != 3 || strings.Contains(pages[2], "Next") {
		t.Fatalf("%q", pages)
	}
	for round, page := range pages[:2] {
		for entrant, n := range e.Entrants {
			want := words.Short(n.Name) + ": sits out|"
			if table, _, seated := e.Rounds[round+1].Find(entrant); seated {
				want = fmt.Sprint(words.Short(n.Name), ": Table ", table+1, "|")
			}
			if _, _, plays := e.Rounds[round].Find(entrant); plays != strings.Contains(page, want) {
				t.Errorf("round %d: %q in %q", round+1, want, page)
			}
		}
	}
	if cards, _ := pagesOf(t, p.Cards); strings.Contains(strings.Join(cards, ""), draftSign) {
		t.Errorf("a card is still in doubt: %q", cards)
	}
}

func TestSlipsWithTicketsHaveRoomForEverything(t *testing.T) {
	village := sample.VillageTournament(22, tournament.TableOfSix)
	for name, e := range map[string]tournament.Evening{"deals": sample.Tournament(9, 4, 0), "village": village} {
		if err := organiser.AnnounceAll(&e); err != nil {
			t.Fatal(err)
		}
		for _, language := range words.Languages {
			p := Papers{Say: words.In(language.Code), Tournament: &e, Made: printedAt, WebAddress: "https://example.org/couillon/"}
			pages, file := pagesOf(t, func(w io.Writer) error { return p.Slips(w, 0, 3) })
			keepForLooking(t, "tickets-"+name+"-"+language.Code+".pdf", file)
			for _, page := range pages {
				for text := range strings.SplitSeq(page, "|") {
					if strings.HasSuffix(text, "…") {
						t.Errorf("%s, %s: %q is cut", name, language.Code, text)
					}
				}
			}
		}
	}
}
