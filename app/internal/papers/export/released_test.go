package export

import (
	"context"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// releasedSpelling is the headings and worded values of the first release's CSVs. It is never edited.
var releasedSpelling = map[string][]string{
	"en": {
		"Match;Started;Variant;Place;Side A;Side B;Side C;Players A;Players B;Players C;Deal;Time;Dealer;Makers;Trump;Call;Mit' by;Result;All tricks;Counted;Left A;Left B;Left C;Carry;Match winner",
		"Malmedy's Mit';;Us;Les Amis du Jeudi;;Odile & Marcel;Léon;;1;;Les Amis du. #1",
		"Place;Name;Round 1;Total;Won;Best;Credited",
		"Round 1 (sat out: the round's mean)",
		"Round 1 (missed: the round's worst count)",
		"Player A;Them;Dummy;Couillon;Tongres;Forcé;Malmedy's Mit';Kwajongen;Kujong;Troeven;Troeven for three",
	},
	"fr": {
		"Partie;Début;Variante;Lieu;Équipe A;Équipe B;Équipe C;Joueurs A;Joueurs B;Joueurs C;Donne;Heure;Donneur;Preneurs;Atout;Annonce;Mit' par;Résultat;Capot;Comptée;Reste A;Reste B;Reste C;Report;Vainqueur de la partie",
		"Mit' de Malmedy;;Nous;Les Amis du Jeudi;;Odile & Marcel;Léon;;1;;Les Amis du. n°1",
		"Place;Nom;Tour 1;Total;Gagné;Meilleur;Attribué",
		"Tour 1 (au repos\u00a0: la moyenne du tour)",
		"Tour 1 (absent\u00a0: le pire compte du tour)",
		"Joueur A;Eux;Le mort;Couillon;Tongres;Forcé;Mit' de Malmedy;Kwajongen;Kujong;Troeven;Troeven à trois",
	},
	"nl": {
		"Partij;Begonnen;Variant;Plaats;Ploeg A;Ploeg B;Ploeg C;Spelers A;Spelers B;Spelers C;Spel;Tijd;Gever;Troefmakers;Troef;Melding;Mit' door;Uitslag;Kapot;Geteld;Over A;Over B;Over C;Overdracht;Winnaar van de partij",
		"Mit' van Malmedy;;Wij;Les Amis du Jeudi;;Odile & Marcel;Léon;;1;;Les Amis du. nr.\u00a01",
		"Plaats;Naam;Ronde 1;Totaal;Winst;Beste;Toegekend",
		"Ronde 1 (vrij: het gemiddelde van de ronde)",
		"Ronde 1 (afwezig: de slechtste stand van de ronde)",
		"Speler A;Zij;Blinde;Couillon;Tongeren;Forcé;Mit' van Malmedy;Kwajongen;Kujong;Troeven;Troeven met drie",
	},
	"de": {
		"Partie;Beginn;Variante;Ort;Partei A;Partei B;Partei C;Spieler A;Spieler B;Spieler C;Spiel;Zeit;Geber;Trumpfmacher;Trumpf;Ansage;Mitt von;Ergebnis;Durchmarsch;Gezählt;Rest A;Rest B;Rest C;Übertrag;Sieger der Partie",
		"Malmedyer Mitt;;Wir;Les Amis du Jeudi;;Odile & Marcel;Léon;;1;;Les Amis du. Nr.\u00a01",
		"Platz;Name;Runde 1;Summe;Siege;Beste;Angerechnet",
		"Runde 1 (pausiert: der Schnitt der Runde)",
		"Runde 1 (gefehlt: der schlechteste Stand der Runde)",
		"Spieler A;Sie;Strohmann;Couillon;Tongern;Forcé;Malmedyer Mitt;Kwajongen;Kujong;Troeven;Troeven zu dritt",
	},
}

func TestACSVKeepsItsReleasedSpelling(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const match = `{"variant": "malmedy", "sides": ["", "Les Amis du Jeudi"], "players": ["Odile", "", "Marcel", "Léon"], "deals": [{"result": "B", "dealer": 1}]}`
	if _, err := db.Import(context.Background(), strings.NewReader(match), time.Now(), nil); err != nil {
		t.Fatal(err)
	}
	evening := sample.Tournament(6, 2, 0) // the fifth sits out the round, and the sixth misses it
	evening.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}, Counts: &[2]int{-2, 9}}}, Out: []int{4}}
	semicolons := UTF8("fr")
	for code, spellings := range releasedSpelling {
		var got strings.Builder
		if err := Deals(context.Background(), db, NewSheet(&got, semicolons), words.In(code), time.UTC, nil); err != nil {
			t.Fatal(err)
		}
		if err := Standings(&got, semicolons, words.In(code), &evening); err != nil {
			t.Fatal(err)
		}
		got.WriteString(otherValues(t, words.ForPrograms(code)))
		for _, want := range spellings {
			if !strings.Contains(got.String(), want) {
				t.Errorf("%s: programs expect %q; keep it in assets/translations/programs (see docs/wording.md). The CSVs say:\n%s", code, want, &got)
			}
		}
	}
}

// otherValues is the names that other matches would put in a CSV. It keeps to
// the first release's variants, so that a new one may stand anywhere among them.
func otherValues(t *testing.T, say *words.Words) string {
	values := []string{say.T("side.player", "Letter", "A"), say.T("side.them"), say.T("side.dummy")}
	for _, key := range []string{"couillon", "tongres", "force", "malmedy", "kwajongen", "kujong", "troeven", "troeven-solo"} {
		v, err := scoring.Lookup(key)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, say.Variant(v))
	}
	return strings.Join(values, ";")
}
