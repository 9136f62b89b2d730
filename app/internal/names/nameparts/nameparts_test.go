package nameparts_test

import (
	"testing"

	"couillon/app/internal/names/nameparts"
)

func TestSurnames(t *testing.T) {
	for name, want := range map[string]string{
		"Jean Dupont":              "Jean|Dupont",
		"Jean Dupont (Waimes)":     "Jean|Dupont",
		"Jean-Pierre van den Berg": "Jean-Pierre|van den Berg",
		"Jean Marie Le Gall":       "Jean Marie|Le Gall",
		"Anne Marie Martin":        "Anne Marie|Martin",
		"Maria Garcia Lopez":       "Maria|Garcia Lopez",
		"Zénobe Martin":            "Zénobe|Martin",
		"DUPONT Jean":              "Jean|DUPONT",
		"MARTIN Michel":            "Michel|MARTIN",
		"VAN DEN BERG Zénobe":      "Zénobe|VAN DEN BERG",
		"de SMET Zénobe":           "Zénobe|de SMET",
		"Zénobe JULES":             "Zénobe|JULES",
		"JEAN DUPONT":              "JEAN|DUPONT",
		"Dupont Jean":              "Jean|Dupont",
		"Dupont Anne Marie":        "Anne Marie|Dupont",
		"Van Damme Michel":         "Michel|Van Damme",
		"Dupont, Zénobe":           "Zénobe|Dupont",
		"JP Dupont":                "JP|Dupont",
		"J. P. Dupont":             "J. P.|Dupont",
		"Jean D.":                  "Jean|D.",
		"Odile":                    "Odile|",
		"Odile (2)":                "Odile|",
		"Table 9":                  "Table 9|",
		"":                         "|",
	} {
		if given, surname := nameparts.Split(name); given+"|"+surname != want {
			t.Errorf("%q: %s|%s, want %s", name, given, surname, want)
		}
	}
}

func TestASurnameIsSharedOnlyWhereThatIsSafe(t *testing.T) {
	for names, want := range map[[2]string]string{
		{"Joseph", "Anne Dupont"}:          "Joseph Dupont|Anne Dupont",
		{"Joseph", "Anne van Dam (Ciney)"}: "Joseph van Dam (Ciney)|Anne van Dam (Ciney)",
		{"DUPONT Joseph", "Anne"}:          "DUPONT Joseph|DUPONT Anne",
		{"Joseph Dupont", "Anne"}:          "Joseph Dupont|Anne",
		{"Joseph", "DUPONT Anne"}:          "Joseph|DUPONT Anne",
		{"Lejeune", "Anne Dupont"}:         "Lejeune|Anne Dupont",
		{"Joseph Ax", "Anne Dupont"}:       "Joseph Ax|Anne Dupont",
		{"Jean Martin", "Anne Dupont"}:     "Jean Martin|Anne Dupont",
		{"Joseph", "Anne D."}:              "Joseph|Anne D.",
		{"Joseph", "Anne"}:                 "Joseph|Anne",
	} {
		if one, other := nameparts.ShareSurname(names[0], names[1]); one+"|"+other != want {
			t.Errorf("%q: %s|%s, want %s", names, one, other, want)
		}
	}
}
