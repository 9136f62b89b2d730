package words_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/model/finder"
	"couillon/app/internal/words/rulebook"
	"couillon/assets"
	"couillon/scoring"
	"couillon/scoring/cards"
	"couillon/scoring/tournament"
)

func englishKeys(t *testing.T) (keys []string) {
	paths, _ := fs.Glob(assets.Translations, "translations/*.en.toml")
	for _, path := range paths {
		var messages map[string]toml.Primitive
		if _, err := toml.DecodeFS(assets.Translations, path, &messages); err != nil {
			t.Fatal(err)
		}
		keys = slices.AppendSeq(keys, maps.Keys(messages))
	}
	return keys
}

// parseAll parses the Go files under a folder, tests left out.
func parseAll(t *testing.T, folder string) (files []*ast.File) {
	err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func stringIn(node ast.Node) (text string, isString bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// constants lists the values of a string type whose package has no list of them.
func constants(t *testing.T, folder, typeName string) (values []string) {
	for _, file := range parseAll(t, folder) {
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == typeName && len(spec.Values) == 1 {
				value, _ := stringIn(spec.Values[0])
				values = append(values, value)
			}
		}
	}
	if values == nil {
		t.Fatalf("%s has no constants of type %s", folder, typeName)
	}
	return values
}

// families holds the ends of the keys that the code makes from a start and a value, by that start.
type families map[string][]string

func add[T any](f families, start string, ends ...T) {
	for _, end := range ends {
		if text := fmt.Sprint(end); text != "" {
			f[start] = append(f[start], text)
		}
	}
}

func (f families) addVariant(v scoring.Variant) {
	add(f, "variant.", v.Key+".name", v.Key+".region", v.Key+".summary")
	for _, game := range v.LocalGames() {
		add(f, "variant.", game.Key+".name")
	}
	own := finder.AnswersOf(scoring.NewMatch(v))
	if add(f, "ours.dealt.", own.Trump); own.Queen != finder.PlainQueen {
		add(f, "ours.dealt.", own.Queen)
	}
	for _, c := range v.CallSets() {
		if c.Call != "" {
			add(f, "call.", c.Call)
		}
	}
	add(f, "book.trump.raise.", v.TopCall)
	if v.Source != "" {
		add(f, "book.source.", v.Source)
		add(f, "book.words.", v.Key)
	}
	add(f, "count.enough.", v.Sides)
	for _, seating := range v.Seatings() {
		for _, d := range v.Dealings(seating) {
			add(f, "book.trump.", d.Trump)
			add(f, "book.partners.", d.Partners)
			add(f, "book.pack.", d.Pack)
			for _, card := range cards.Pack(d) {
				add(f, "card.rank.", card.Rank)
			}
		}
	}
	ties := v.TieRules(scoring.Rules{Deals: 1})
	add(f, "book.tie.", ties...)
	add(f, "book.penalty.", v.PenaltyRules()...)
	add(f, "book.queens.", v.QueensRules()...)
	for _, start := range []string{"rule.", "example."} {
		add(f, start, "lines", "short_lines", "deals", "sweep.true", "sweep.false", "carry_stacks.true", "carry_stacks.false")
		add(f, start, "short_after_first.true", "short_after_first.false", "raises.add", "raises.double", "direction.clockwise", "direction.anticlockwise")
		for _, tie := range ties {
			add(f, start, "tie."+tie)
		}
		for _, penalty := range v.PenaltyRules() {
			add(f, start, "penalty."+penalty)
		}
		for _, queens := range v.QueensRules() {
			add(f, start, "queens."+queens)
		}
	}
}

// listedFamilies is the families whose values come from elsewhere than the file that makes their keys.
func listedFamilies(t *testing.T) families {
	f := families{}
	for _, v := range scoring.Variants() {
		f.addVariant(v)
	}
	for _, b := range scoring.Boards() {
		add(f, "board.name.", b)
		add(f, "effect.off.", b)
		add(f, "adjust.more.", b)
		add(f, "adjust.less.", b)
		add(f, "effect.added.", b)
		add(f, "book.mark.", b+".standing", b+".off", b+".added")
	}
	for _, faces := range rulebook.AllFaces {
		add(f, "order.faces.", faces.Code)
	}
	for month := range 12 {
		add(f, "month.", month+1)
	}
	for day := range 7 {
		add(f, "weekday.", day)
	}
	const scoringFolder = "../../../scoring"
	add(f, "house.heading.", "lines", "short_after_first", "deals", "tie", "penalty", "sweep", "carry_stacks", "queens", "raises", "direction")
	add(f, "book.hand.", scoring.Clockwise, scoring.Anticlockwise)
	add(f, "book.deal.turn.", scoring.Clockwise, scoring.Anticlockwise)
	add(f, "ours.answer.", slices.Concat(constants(t, "../model/finder", "Trump"), constants(t, "../model/finder", "Queen"))...)
	add(f, "count.start.", slices.Concat(aboutASide("cards"), aboutASide("points"))...)
	add(f, "cause.", scoring.Causes()...)
	add(f, "suit.", scoring.Suits()...)
	add(f, "card.of.", scoring.Suits()...)
	add(f, "question.", constants(t, scoringFolder, "Question")...)
	add(f, "then.", constants(t, scoringFolder, "Question")...)
	add(f, "trick.why.", constants(t, scoringFolder+"/cards", "Reason")...)
	add(f, "trick.duty.", constants(t, scoringFolder+"/cards", "Duty")...)
	add(f, "evening.cause.", tournament.Causes()...)
	add(f, "evening.credit.", tournament.SatOut, tournament.Missed)
	add(f, "evening.stage.", tournament.Announced, tournament.Closed)
	add(f, "roster.cause.", roster.Causes()...)
	add(f, "roster.doubt.", constants(t, "../lists/roster", "Kind")...)
	add(f, "rankings.remark.", constants(t, "../lists/rankings", "Kind")...)
	add(f, "rankings.layout.", rankings.Layouts()...)
	add(f, "rankings.figures.", rankings.KindsOfFigures()...)
	add(f, "preview.ticks.", constants(t, "../lists/roster", "Question")...)
	add(f, "draw.ticks.", constants(t, "../lists/roster", "Question")...)
	add(f, "preview.fault.", roster.SameName, roster.WhichOne, roster.LongName, roster.NoPartner)
	return f
}

// keyUse is what the app's code can ask the catalogue for.
type keyUse struct {
	needed   map[string]bool // keys that must exist
	possible map[string]bool // those, and any other text that may be a key
}

// readKeyUse takes a string that ends in a dot for the start of a family. Unless
// the family is listed, its keys end in the other strings of the same file.
func readKeyUse(t *testing.T) keyUse {
	use, listed := keyUse{map[string]bool{}, map[string]bool{}}, listedFamilies(t)
	for _, file := range parseAll(t, "..") {
		var texts []string
		for node := range ast.Preorder(file) {
			if text, ok := stringIn(node); ok {
				texts = append(texts, text)
			}
			for _, key := range keysAskedFor(node) {
				use.needed[key] = true
			}
		}
		for _, text := range texts {
			use.possible[text] = true
			for _, end := range listed[text] {
				use.needed[text+end] = true
			}
			if strings.HasSuffix(text, ".") && listed[text] == nil {
				for _, end := range texts {
					use.possible[text+end] = true
				}
			}
		}
	}
	maps.Copy(use.possible, use.needed)
	return use
}

func aboutASide(key string) []string { return []string{key + ".us", key + ".them", key + ".named"} }

// methodCalled is the name and arguments of a call such as say.T("app.done"). For any other node the name is empty.
func methodCalled(node ast.Node) (name string, args []ast.Expr) {
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			return method.Sel.Name, call.Args
		}
	}
	return "", nil
}

// keysAskedFor is the keys that a call needs, if it names one.
func keysAskedFor(node ast.Node) []string {
	method, args := methodCalled(node)
	if method == "" {
		return nil
	}
	key, named := stringIn(args[0])
	if !named {
		return nil
	}
	switch method {
	case "T", "N", "saying", "addPoint":
		return []string{key}
	case "About", "AboutN", "aboutName":
		return aboutASide(key)
	case "aboutPlayer":
		return []string{key + ".us", key + ".them", key + ".player"}
	case "AboutSeat":
		return append(aboutASide(key), key+".player")
	}
	return nil
}

func TestNoLabelIsPassedIntoASentence(t *testing.T) {
	labels := []string{"Side", "ShortSide", "Seat", "ShortSeat", "Outcome"}
	for _, file := range parseAll(t, "..") {
		for node := range ast.Preorder(file) {
			method, args := methodCalled(node)
			if method != "T" && method != "N" {
				continue
			}
			for i, value := range args[1:] {
				field, _ := stringIn(args[i])
				if label, _ := methodCalled(value); slices.Contains(labels, label) && field != "Button" {
					t.Errorf("package %s passes %s to %s, but that is a heading or a button's label, such as \"Them\": use Words.About, AboutSeat or Deal (see docs/wording.md)",
						file.Name, label, types.ExprString(args[0]))
				}
			}
		}
	}
}

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	use, keys := readKeyUse(t), englishKeys(t)
	for key := range use.needed {
		if !slices.Contains(keys, key) {
			t.Errorf("%s is missing; a sentence about a side has a key for each case, and is said with Words.About or AboutSeat", key)
		}
	}
	for _, key := range keys {
		if !use.possible[key] {
			t.Errorf("%s is unused, or its family is not in listedFamilies", key)
		}
	}
}

func TestAnUnusedKeyOfAFamilyWouldBeFound(t *testing.T) {
	use := readKeyUse(t)
	// The first few end in a word that another family does use.
	unused := []string{"book.trump.jacks", "book.trump.raise.contra", "book.pack.36", "month.13", "trick.why.follow", "csv.column.total"}
	for _, key := range englishKeys(t) {
		unused = append(unused, key[:strings.LastIndex(key, ".")+1]+"never-said")
	}
	for _, key := range unused {
		if use.possible[key] {
			t.Errorf("%s would pass for used", key)
		}
	}
}
