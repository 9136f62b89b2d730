package papers

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// headings is the columns of the deals and of the standings, by which formulas and scripts find them.
var headings = map[string][]string{
	"en": {
		"Match;Started;Variant;Place;Side A;Side B;Side C;Players A;Players B;Players C;Deal;Time;Dealer;Makers;Trump;Call;Mit' by;Result;All tricks;Counted;Left A;Left B;Left C;Carry;Match winner",
		"Place;Name;Round 1;Total;Won;Best;Credited",
	},
	"fr": {
		"Partie;Début;Variante;Lieu;Équipe A;Équipe B;Équipe C;Joueurs A;Joueurs B;Joueurs C;Donne;Heure;Donneur;Preneurs;Atout;Annonce;Mit' par;Résultat;Capot;Comptée;Reste A;Reste B;Reste C;Report;Vainqueur de la partie",
		"Place;Nom;Tour 1;Total;Gagné;Meilleur;Attribué",
	},
	"nl": {
		"Partij;Begonnen;Variant;Plaats;Ploeg A;Ploeg B;Ploeg C;Spelers A;Spelers B;Spelers C;Spel;Tijd;Gever;Troefmakers;Troef;Melding;Mit' door;Uitslag;Kapot;Geteld;Over A;Over B;Over C;Overdracht;Winnaar van de partij",
		"Plaats;Naam;Ronde 1;Totaal;Winst;Beste;Toegekend",
	},
	"de": {
		"Partie;Beginn;Variante;Ort;Partei A;Partei B;Partei C;Spieler A;Spieler B;Spieler C;Spiel;Zeit;Geber;Trumpfmacher;Trumpf;Ansage;Mitt von;Ergebnis;Durchmarsch;Gezählt;Rest A;Rest B;Rest C;Übertrag;Sieger der Partie",
		"Platz;Name;Runde 1;Summe;Siege;Beste;Angerechnet",
	},
}

func TestACSVHasItsDocumentedColumns(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const match = `{"variant": "malmedy", "sides": ["", "Les Amis du Jeudi"], "players": ["Odile", "", "Marcel", "Léon"], "deals": [{"result": "B", "dealer": 1}]}`
	if _, err := db.Import(context.Background(), strings.NewReader(match), time.Now(), nil); err != nil {
		t.Fatal(err)
	}
	e := sample.Tournament(6, 2, 0) // the fifth sits out the round, and the sixth misses it
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}, Counts: &[2]int{-2, 9}}}, Out: []int{4}}
	semicolons := UTF8("fr")
	for code, rows := range headings {
		var got strings.Builder
		if err := Deals(context.Background(), db, NewSheet(&got, semicolons), words.In(code), time.UTC, nil); err != nil {
			t.Fatal(err)
		}
		if err := Standings(&got, semicolons, words.In(code), &e); err != nil {
			t.Fatal(err)
		}
		say := words.In(code)
		match := ";;" + say.T("side.us") + ";Les Amis du Jeudi;;Odile & Marcel;Léon;;1;;" + say.T("csv.seat", "Side", "Les Amis du Jeudi", "N", "1")
		credits := []string{say.Round(0) + " (" + say.T("evening.credit.sat-out") + ")", say.Round(0) + " (" + say.T("evening.credit.missed") + ")"}
		for _, want := range slices.Concat(rows, credits, []string{match}) {
			if !strings.Contains(got.String(), want) {
				t.Errorf("%s: %q is not in\n%s", code, want, &got)
			}
		}
	}
}
