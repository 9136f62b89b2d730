package main

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"couillon/scoring"
)

// composable is every character that composing changes, moves or joins to another.
func composable() (all []rune) {
	seen := map[rune]bool{}
	for r := range unicode.MaxRune + 1 {
		whole := string(r)
		parts := norm.NFD.String(whole)
		if parts == whole && norm.NFD.PropertiesString(whole).CCC() == 0 || unicode.IsSpace(r) {
			continue
		}
		for _, c := range whole + parts {
			if !seen[c] {
				seen[c] = true
				all = append(all, c)
			}
		}
	}
	return all
}

func TestNamesAreComposedAsUnicodeSays(t *testing.T) {
	check := func(name string) {
		t.Helper()
		if got, want := scoring.TidyName(name), norm.NFC.String(name); got != want {
			t.Fatalf("%+q is composed to %+q, want %+q. If x/text is new, run go generate ./scoring/...", name, got, want)
		}
	}
	var letters, accents []rune
	for _, r := range composable() {
		check(string(r))
		check(norm.NFD.String(string(r)))
		switch {
		case norm.NFD.PropertiesString(string(r)).CCC() != 0:
			accents = append(accents, r)
		case r < 0x2200: // further on lie thousands of ideographs and syllables, which take no accents
			letters = append(letters, r)
		}
	}
	dice := rand.New(rand.NewPCG(1, 2))
	pools := [][]rune{letters, accents, accents[:50], []rune("aeouAOαω\u1100\u1161\u11a8가각")}
	for range 100_000 {
		name := make([]rune, 2+dice.IntN(5))
		for i := range name {
			pool := pools[dice.IntN(len(pools))]
			name[i] = pool[dice.IntN(len(pool))]
		}
		check(string(name))
	}
}

// Players' IDs were derived from these keys by the first release.
func TestOrdinaryNamesKeepTheirFirstKeys(t *testing.T) {
	for r := range rune(0x2000) {
		if r > 0x24f && r < 0x1e00 || r > 0x1eff || !unicode.IsLetter(r) {
			continue
		}
		composed := " " + string(r) + "'t  Jean-" + string(r) + "\u00a0x"
		for _, name := range []string{string(r), composed, norm.NFD.String(composed)} {
			want := strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
			if got := scoring.NameKey(name); got != want {
				t.Errorf("the key of %+q is %+q, and was %+q", name, got, want)
			}
		}
	}
}
