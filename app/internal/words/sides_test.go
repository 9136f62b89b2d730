package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"couillon/scoring"
)

// matchOf is a match from the fields of a match file.
func matchOf(t *testing.T, fields string) scoring.Match {
	t.Helper()
	file, err := scoring.Read(strings.NewReader("{" + fields + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return file.Matches[0]
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got = strings.ReplaceAll(got, "\u00a0", " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

const fourPlayers = `"players":["Odile","Jeanne","Marcel","Léon"]`

func TestTheWinnersAreProclaimedInAWholeSentence(t *testing.T) {
	for _, c := range []struct {
		code, names string
		winner      scoring.Side
		want        string
	}{
		{"de", `"seats":4`, scoring.B, "Die anderen haben gewonnen!"},
		{"de", `"seats":4`, scoring.A, "Wir haben gewonnen!"},
		{"fr", `"seats":4`, scoring.B, "Ils ont gagné !"},
		{"fr", `"sides":["Eux","nous"]`, scoring.B, "Nous avons gagné !"},
		{"fr", `"sides":["Nous","Eux"],` + fourPlayers, scoring.B, "Victoire pour Jeanne & Léon !"},
		{"nl", fourPlayers, scoring.A, "Gewonnen door Odile & Marcel!"},
		{"en", `"players":["Odile","","",""]`, scoring.A, "We win!"},
		{"en", `"sides":["Les Amis du Jeudi",""],` + fourPlayers, scoring.A, "Victory for Les Amis du Jeudi!"},
		{"en", `"players":["Odile","Jeanne","Marcel","Léon","Hubert","Anne"]`, scoring.A, "Victory for Odile, Marcel & Hubert!"},
	} {
		expect(t, In(c.code).Winner(matchOf(t, `"variant":"malmedy",`+c.names), scoring.Score{Winner: c.winner}), c.want)
	}
}

func TestASideIsCalledByItsPlayers(t *testing.T) {
	say := In("fr")
	four := matchOf(t, `"variant":"couillon",`+fourPlayers)
	expect(t, say.Side(four, scoring.B), "Jeanne & Léon")
	expect(t, say.Partners(four, scoring.B), "")
	four.Sides = []string{"", "Les Bleus"}
	expect(t, say.Side(four, scoring.B), "Les Bleus")
	expect(t, say.Partners(four, scoring.B), "Jeanne & Léon")
	six := matchOf(t, `"variant":"malmedy","players":["Hubert","Jeanne","Marcel","Léon","Odile","Anne"]`)
	expect(t, say.Side(six, scoring.A), "Hubert, Marcel & Odile")
	expect(t, say.ShortSide(six, scoring.A), "Hubert & Cie")
}

func TestWhoDeals(t *testing.T) {
	say, m := In("de"), matchOf(t, `"variant":"force","sides":["Stammtisch",""],"players":["Odile","","",""]`)
	for seat, want := range []string{"Odile gibt", "Geber links von mir", "Geber gegenüber", "Geber rechts von mir"} {
		expect(t, say.Dealer(m, seat), want)
	}
	expect(t, say.Maker(m, 3), "Die anderen machen Trumpf")
	expect(t, say.Seat(m, 2), "Gegenüber")
	expect(t, say.Dealer(matchOf(t, `"variant":"malmedy","seats":6`), 4), "Platz 5 gibt")
	expect(t, say.Seat(matchOf(t, `"variant":"malmedy","seats":6`), 4), "Platz 5")
	expect(t, say.Dealer(matchOf(t, `"variant":"troeven-solo"`), 2), "Spieler C gibt")
}

func TestEveryWinsLabelSaysFirstThatItIsWon(t *testing.T) {
	won := map[string]string{"en": "Won", "fr": "Gagné", "nl": "Gewonnen", "de": "Gewonnen"}
	for _, l := range Languages {
		if won[l.Code] == "" {
			t.Fatalf("this test needs the word that starts a win's label in %s", l.Name)
		}
		say := In(l.Code)
		for _, v := range scoring.Variants() {
			m := matchOf(t, `"variant":"`+v.Key+`"`)
			m.Rules.Sweep = true
			var seen []string
			for _, d := range m.Outcomes() {
				label := say.Outcome(d)
				if strings.HasPrefix(label, won[l.Code]) != (d.Result.Winner() != "") {
					t.Errorf("%s in %s: %q stands for %+v", v.Key, l.Code, label, d)
				}
				if button := string(d.Result.Winner()) + label; slices.Contains(seen, button) {
					t.Errorf("%s in %s: two buttons say %q", v.Key, l.Code, label)
				} else {
					seen = append(seen, button)
				}
			}
		}
	}
}

// wholeDeals is a deal with every answer to the questions that it leaves open.
func wholeDeals(m scoring.Match, d scoring.Deal) (deals []scoring.Deal) {
	question, answers := m.Open(d)
	if question == "" {
		return []scoring.Deal{d}
	}
	for _, answer := range answers {
		deals = append(deals, wholeDeals(m, answer)...)
	}
	return deals
}

func TestNoHeadingIsPastedIntoWhatIsSaidOfADeal(t *testing.T) {
	for _, l := range Languages {
		say := In(l.Code)
		heading := regexp.MustCompile(`\b(` + say.T("side.us") + `|` + say.T("side.them") + `)\b|:|` + Unsaid)
		for _, v := range scoring.Variants() {
			m := matchOf(t, `"variant":"`+v.Key+`"`)
			for _, m.Board = range scoring.Boards() {
				for _, outcome := range m.Outcomes() {
					for _, d := range wholeDeals(m, outcome) {
						said := Join(say.Deal(m, d), say.Effect(m, m.Score(), d), say.EffectNamingWinners(m, m.Score(), d))
						if heading.MatchString(said) {
							t.Errorf("%s in %s: %s", v.Key, l.Code, said)
						}
					}
				}
			}
		}
	}
}

func TestADealIsToldFromOurSide(t *testing.T) {
	say, m := In("fr"), matchOf(t, `"variant":"couillon"`)
	beaten := scoring.Deal{Result: scoring.Win(scoring.B), Maker: scoring.A}
	expect(t, say.Deal(m, beaten), "nous avons pris, ils ont gagné")
	expect(t, say.Effect(m, m.Score(), beaten), "on efface 1 · une couille pour les preneurs")
	expect(t, say.EffectNamingWinners(m, m.Score(), beaten), "1 en moins pour eux · une couille pour les preneurs")
	expect(t, say.Deal(m, scoring.Deal{Maker: scoring.Nobody}), "personne n’a pris")
}

func TestWhatTheWinnersGainIsNotSaidAfterTheLosersName(t *testing.T) {
	m := matchOf(t, `"variant":"kujong","rules":{"lines":1}`)
	expect(t, In("en").Effect(m, m.Score(), scoring.Deal{Result: scoring.Win(scoring.A)}), "cross out 1 · a cow! · a penalty stroke for the takers")
}

func TestShortNames(t *testing.T) {
	for name, want := range map[string]string{
		"Anne & Jean-Marie":                     "Anne & Jean-Marie",
		"Anne Dethier et Luc Servais":           "Anne et Luc",
		"Jean-Baptiste Lemaire & Wilhelmine":    "Jean-Baptiste & Wilhelmine",
		"Les Amis du Jeudi":                     "Les Amis",
		"Les Amis de la Belle Époque":           "Les Amis",
		"Die alten Hasen":                       "Hasen",
		"De Kaartvrienden van Opglabbeek":       "Kaartvrienden",
		"Luc Vandenbroucke":                     "Luc",
		"Donaudampfschifffahrtsgesellschaft":    "Donaudampfschifffahrt…",
		"& Donaudampfschifffahrtsgesellschaft+": "Donaudampfschifffahrt…",
	} {
		expect(t, Short(name), want)
	}
}

func TestShortNamesStayApart(t *testing.T) {
	names := []string{"Jean-Baptiste Lemaire", "Jean-Baptiste Servais", "Wilhelmine von Wiltz", "Odile Marichal", "Anne Dethier & Luc Servais", "Anne Lemaire & Luc Wiltz"}
	for i, want := range []string{"Jean-Baptiste Lemaire", "Jean-Baptiste Servais", "Wilhelmine", "Odile Marichal", "Dethier & Servais", "Lemaire & Wiltz"} {
		expect(t, Short(names[i], names...), want)
	}
	expect(t, Short(names[0], names[:4]...), "Lemaire") // with no other Lemaire there
}

func TestEveryoneAtATableHasOneShortFormOfTheirOwn(t *testing.T) {
	m := matchOf(t, `"variant":"couillon","players":["Jean-Pierre Dupont","Jean-Pierre","Marie-Thérèse Lejeune","Jean-Pierre Lemaire"],
		"bench":{"waiting":["Anne Lemaire"]}`)
	say := In("fr")
	for seat, want := range []string{"Dupont", "Jean-Pierre", "Marie-Thérèse", "Jean-Pierre Lemaire"} {
		expect(t, say.ShortSeat(m, seat), want)
		expect(t, say.Dealer(m, seat), want+" donne")
	}
	expect(t, say.ShortSide(m, scoring.A), "Dupont & Marie-Thérèse")
	expect(t, say.Winner(m, scoring.Score{Winner: scoring.B}), "Victoire pour Jean-Pierre & Jean-Pierre Lemaire !")
}
