package nameparts

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/names/fold"
)

// firstNameList holds first names that are common where the games are played, as
// [fold] leaves them. It only helps to find the names; nobody is ever left out for not being in it.
//
//go:embed first_names.txt
var firstNameList string

var (
	firstNames = fold.Set(firstNameList)
	// alsoSurnames are the first names that many families are called by.
	alsoSurnames = fold.Set(`adrien alexandre andre antoine arnold baptiste benoit bernard bertrand clement daniel david denis etienne
		francois georges gerard germain gilles guillaume henry herman hermann hubert jacques james laurent louis lucas martin mathieu
		michel nicolas noel olivier paul peter philippe pierre raymond remy richard robert roger roland simon thomas vincent walter werner`)
	particles = fold.Set(`d de del della den der des di do dos du da das dela el al bin l la le les lo op in t te ten ter het
		van vande vanden vander vd ver vom von zu zum zur y mc mac o st saint dit jr sr`)
)

// HasFirstName reports whether a text holds a common first name.
func HasFirstName(text string) bool {
	return slices.ContainsFunc(fold.Words(text), func(word string) bool { return firstNames[word] })
}

// IsParticle reports a word such as "van" or "d’", which leads to a surname.
func IsParticle(word string) bool { return particles[fold.Letters(word)] }

// isFirstName is true of "Jean-Pierre", and not of "Dupont-Martin" or of the two words "Jean Martin".
func isFirstName(word string) bool {
	parts := fold.Words(word)
	return len(parts) > 0 && !strings.Contains(word, " ") && !slices.ContainsFunc(parts, func(part string) bool { return !firstNames[part] })
}

func isSurelyFirstName(word string) bool {
	return isFirstName(word) && !alsoSurnames[fold.Letters(word)]
}

// isInCapitals is true of "DUPONT", and not of initials such as "JP" or "A.".
func isInCapitals(word string) bool {
	letters := fold.Letters(word)
	return len(letters) > 1 && strings.ContainsAny(letters, "aeiouy") && !strings.Contains(word, ".") &&
		strings.ContainsFunc(word, unicode.IsUpper) && !strings.ContainsFunc(word, unicode.IsLower)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isSpeltOut is false of the initial in "Anne D.", which only tells her from another Anne.
func isSpeltOut(surname string) bool { return len(fold.Letters(surname)) > 1 }
