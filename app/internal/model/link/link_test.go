package link

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"couillon/app/internal/model/evening"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

const address = "https://example.org/couillon/"

func variant(key string) scoring.Variant {
	v, err := scoring.Lookup(key)
	if err != nil {
		panic(err)
	}
	return v
}

func oudler() TableRef {
	return TableRef{Tournament: HashTournament("oudler"), Title: "Concours d'Oudler", Round: 1, Table: 10, Seating: SeatingHash{1, 2, 3, 4}}
}

func malmedyTicket() Ticket {
	v := variant("malmedy")
	return Ticket{
		TableRef: oudler(), Variant: v, Rules: tournament.RoundRules(v, v.Rules, 8),
		Players: []string{"Odile Lejoly", "Léon Müller", "Олена", "#1 <b>&"}, Next: []int{0, 99, SitsOut, NotFixed},
	}
}

func eifelGame() Game {
	m := scoring.NewMatch(variant("malmedy"))
	m.Rules, m.Seats, m.Board = m.Variant.LocalGames()[0].Rules, 6, scoring.Strokes
	m.Rules.Direction = scoring.Anticlockwise
	return Game{m, "Stammtisch Büllingen"}
}

// released is what each link in testdata/version1.txt holds.
func released() []Link {
	return []Link{
		malmedyTicket(),
		Result{TableRef: oudler(), Counts: [2]int{-5, 10}},
		Result{TableRef: oudler(), Counts: [2]int{3, 7}, Games: []tournament.Game{{Left: [2]int{0, 7}, Winner: "A"}, {Left: [2]int{3, 0}, Winner: "B"}}, Deals: [][]scoring.Deal{
			{{Result: "A", Dealer: 5, Maker: "B", Call: scoring.Re, Knocks: 20, MitBy: "A", Sweep: true, Trump: scoring.Clubs, Konter: true, Corrected: true}},
			{{Result: scoring.Tie, Maker: scoring.Nobody}, {Result: scoring.Adjust, Dealer: 1, Add: scoring.Amounts{Counts: scoring.Counts{-30, 2}, Sides: 2}}},
		}},
		eifelGame(),
	}
}

func releasedTexts(t testing.TB) []string {
	texts, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(texts))
}

func readsAs(t *testing.T, text string, want Link) {
	t.Helper()
	if got, err := Read(text); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s is\n%+v (%v), want\n%+v", text, got, err, want)
	}
}

func TestPrintedLinksStayReadable(t *testing.T) {
	texts := releasedTexts(t)
	for i, want := range released() {
		readsAs(t, texts[i], want)
		readsAs(t, " "+strings.ToLower(texts[i][:50])+"\r\n"+texts[i][50:]+"\n", want)
	}
}

// A result is matched by these hashes, so they may not change between a ticket and its result.
func TestTheHashesStayTheSame(t *testing.T) {
	ticket := malmedyTicket()
	e := tournament.Evening{Variant: ticket.Variant, Rules: ticket.Rules, Entrants: []tournament.Entrant{{Name: "Odile"}, {Name: "Léon"}, {Name: "Jos"}, {Name: "Mia"}}}
	mark := func(seats [4]int, guest string) string {
		return fmt.Sprintf("%x", HashSeating(&e, tournament.Table{Seats: seats[:], Guests: [tournament.MaxSeats]string{guest}}))
	}
	const want = "42e029ea"
	if got := mark([4]int{0, 1, 2, 3}, ""); got != want || mark([4]int{2, 1, 0, 3}, "Guest") != want {
		t.Errorf("the same sides have the mark %s", got)
	}
	if mark([4]int{1, 0, 3, 2}, "") == want || mark([4]int{0, 2, 1, 3}, "") == want {
		t.Error("other sides have the same mark")
	}
	if e.Rules.Lines++; mark([4]int{0, 1, 2, 3}, "") == want {
		t.Error("other rules have the same mark")
	}
}

func TestACutOrMistypedLinkIsRefused(t *testing.T) {
	for _, text := range releasedTexts(t) {
		for at := len(address) + 1; at < len(text); at++ {
			copies := []string{text[:at], text[:at] + text[at+1:]}
			for _, other := range strings.ReplaceAll("ABRTZ1270=", text[at:at+1], "") {
				copies = append(copies, text[:at]+string(other)+text[at+1:])
			}
			for _, wrong := range copies {
				if _, err := Read(wrong); !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNoLink) {
					t.Fatalf("%s: %v", wrong, err)
				}
			}
		}
	}
}

func TestAWholeLinkThatThisReleaseCannotPlayIsToldApart(t *testing.T) {
	newGame, threePlayers, noLength := malmedyTicket(), malmedyTicket(), malmedyTicket()
	newGame.Variant.Key, threePlayers.Players, noLength.Rules.Deals = "bridge", threePlayers.Players[:3], 0
	for text, want := range map[string]error{
		encode("", "T2", nil): ErrNewer, encode("", "Z1", nil): ErrNewer, newGame.At(""): ErrNewer,
		threePlayers.At(""): ErrDamaged, noLength.At(""): ErrDamaged, Result{Counts: [2]int{1000, 0}}.At(""): ErrDamaged,
		address: ErrNoLink, address + "#top": ErrNoLink, malmedyTicket().At(strings.Repeat("x", MaxLength)): ErrNoLink,
	} {
		if _, err := Read(text); !errors.Is(err, want) {
			t.Errorf("%.80s: %v, want %v", text, err, want)
		}
	}
}

func TestEveryHouseRuleTravels(t *testing.T) {
	if rules, deal := reflect.TypeFor[scoring.Rules]().NumField(), reflect.TypeFor[scoring.Deal]().NumField(); rules != 11 || deal != 12 {
		t.Error("a new house rule or field of a deal needs a new version of the links")
	}
	for _, v := range scoring.Variants() {
		ticket := malmedyTicket()
		ticket.Variant, ticket.Rules, ticket.Games = v, v.Rules, 3
		if ticket.NewMatch().Check() != nil {
			continue // not for four
		}
		ticket.Rules.Sweep, ticket.Rules.CarryStacks, ticket.Rules.ShortAfterFirst = !v.Rules.Sweep, !v.Rules.CarryStacks, v.Cows > 0
		for _, ticket.Rules.Tie = range v.TieRules(v.Rules) {
			for _, ticket.Rules.Penalty = range v.PenaltyRules() {
				for _, ticket.Rules.Queens = range append(v.QueensRules(), v.Rules.Queens) {
					readsAs(t, ticket.At(address), ticket)
					ticket.Rules.Raises, ticket.Rules.Direction = scoring.RaiseRule(v.MayDouble && bool(ticket.Rules.Direction)), !ticket.Rules.Direction
				}
			}
		}
	}
}

func TestDealsComeAlongOnlyIfTheyAllFit(t *testing.T) {
	for deals, fit := range map[int]bool{8: true, 60: true, 120: false} {
		r := Result{TableRef: oudler(), Deals: [][]scoring.Deal{nil}}
		for i := range deals {
			r.Deals[0] = append(r.Deals[0], scoring.Deal{Result: "B", Dealer: i % 4, Maker: "A"})
		}
		text := r.At(address)
		if !fit {
			r.Deals = nil
		}
		if readsAs(t, text, r); len(text) > 250 {
			t.Errorf("%d deals take %d characters", deals, len(text))
		}
	}
}

func TestLongNamesAreCutBetweenLetters(t *testing.T) {
	ticket := malmedyTicket()
	ticket.Title, ticket.Players[0] = strings.Repeat("é", 200), "a\nb\u202e"+strings.Repeat("語", 200)
	text := ticket.At(address)
	ticket.Title, ticket.Players[0] = strings.Repeat("é", 14)+"…", "a b"+strings.Repeat("語", 18)+"…"
	readsAs(t, text, ticket)
}

func TestATypedAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"example.org/café/?a#b": "https://example.org/caf%C3%A9/", address: address,
		"http://example.org": "", "javascript:alert(1)": "", "couillon": "", "https://me@example.org": "", address + strings.Repeat("x", 100): "",
	} {
		if got, ok := Address(typed); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, %t", typed, got, ok)
		}
	}
}

// FuzzRead also seals its bytes, since anyone can work out the check.
func FuzzRead(f *testing.F) {
	for _, text := range releasedTexts(f) {
		sealed, _ := alphabet().DecodeString(text[len(address)+3:]) // TestPrintedLinksStayReadable would fail
		f.Add(text, sealed[:len(sealed)-4])
	}
	f.Fuzz(func(t *testing.T, text string, body []byte) {
		for _, text := range []string{text, encode("", ticketKind, body), encode("", resultKind, body), encode("", gameKind, body)} {
			read, err := Read(text)
			if _, isFault := errors.AsType[Fault](err); isFault == (read != nil) {
				t.Fatalf("%s gives %v and %v", text, read, err)
			} else if isFault {
				continue
			}
			if ticket, is := read.(Ticket); is && (ticket.NewMatch().Check() != nil || strings.ContainsFunc(strings.Join(ticket.Players, ticket.Title), unicode.IsControl)) {
				t.Fatalf("%+v cannot be played", ticket)
			}
			if game, is := read.(Game); is && game.Check() != nil {
				t.Fatalf("%+v cannot be played", game)
			}
			if _, err := Read(read.At(address)); err != nil {
				t.Fatalf("%+v cannot be written again: %v", read, err)
			}
		}
	})
}

func TestEveryGameTravels(t *testing.T) {
	for _, v := range scoring.Variants() {
		for _, seating := range v.Seatings() {
			game := Game{Match: evening.WithSeating(scoring.NewMatch(v), seating)}
			for _, game.Board = range append(scoring.Boards(), "") {
				readsAs(t, game.At(address), game)
			}
		}
	}
}
