package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	internal = "couillon/app/internal/"
	ui       = internal + "ui"
	// tests ends the name under which the imports of a package's tests are listed.
	tests = " (tests)"
)

var (
	areas  = []string{ui + "/play", ui + "/history", ui + "/rules", ui + "/club", ui + "/seasons"}
	sqlite = []string{"database/sql", "github.com/mattn/go-sqlite3", "github.com/ncruces/go-sqlite3"}
)

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// whyNotImport says why a package may not import another itself, if it may not.
func whyNotImport(from, to string) string {
	switch {
	case strings.HasSuffix(from, tests):
	case under(to, "fyne.io") && !under(from, internal+"host/native"):
		return "only the native host imports Fyne"
	case under(to, sqlite...) && !under(from, internal+"store", internal+"host/native/baseline", ui+"/uitest"):
		return "only store speaks SQL"
	case under(to, "text/template", "html/template") && from != internal+"site":
		return "templates keep the linker from dropping unused methods"
	case under(to, "net") && to != "net/url" && !under(from, internal+"tools/serve", internal+"browsertest"):
		return "the app uses no network"
	}
	return ""
}

// whyNotReach says why a package may not depend on another, even through others, if it may not.
func whyNotReach(from, to string) string {
	if tested, isTest := strings.CutSuffix(from, tests); isTest {
		if under(tested, ui) && under(to, "fyne.io") {
			return "the screens are tested without Fyne"
		}
		return ""
	}
	ours, standard := under(to, "couillon"), !strings.Contains(strings.Split(to, "/")[0], ".")
	isWiring, isPublic := from == "couillon" || from == "couillon/app" || from == "couillon/app/web", under(from, "couillon/scoring", "couillon/internal")
	game := under(to, "couillon/scoring", "couillon/internal")
	switch {
	case isPublic && (!standard && !under(to, "golang.org/x/text") || ours && !game):
		return "scoring uses only the standard library and x/text"
	case isPublic && under(to, "os", "database", "syscall", "crypto/rand"):
		return "scoring is pure"
	case under(to, "fyne.io") && !isWiring && !under(from, internal+"host/native"):
		return "only the native host, and the wiring that starts it, depend on Fyne"
	case under(to, ui) && !isWiring && !under(from, ui):
		return "nothing but the wiring depends on the screens"
	case under(to, ui+"/uitest", internal+"host/headless", internal+"xvfb", internal+"browsertest") && from != ui+"/uitest":
		return "that is for tests"
	case under(to, areas...) && under(from, ui) && from != ui && from != ui+"/uitest":
		return "an area is reached only through the routes"
	case under(to, ui+"/correct") && under(from, ui) && !slices.Contains([]string{ui, ui + "/uitest", ui + "/play"}, from):
		return "corrections are opened from the table"
	case under(to, ui+"/signup", ui+"/hall") && under(from, ui) && !slices.Contains([]string{ui, ui + "/uitest", ui + "/club", ui + "/seasons"}, from):
		return "lists of names and the projector belong to a club"
	case from == internal+"host" && (ours || !standard):
		return "the host's interface is plain"
	case under(from, ui+"/kit", internal+"host") && from != internal+"host/native/baseline" && (game || under(to, internal+"store") || under(to, sqlite...)):
		return "the kit and the hosts know no game and no store"
	case from == internal+"chalk" && ours && to != "couillon/assets":
		return "chalk knows no game"
	case from == internal+"board" && (under(to, "image") || ours && !game):
		return "board knows the score and no pixels"
	case under(from, internal+"journal", internal+"evening") && ours && !game:
		return "journal and evening are pure"
	case from == internal+"link" && (ours && !game || under(to, "os")):
		return "a link is pure"
	case from == internal+"store" && under(to, internal+"words", internal+"board", internal+"chalk", internal+"table", internal+"cli"):
		return "store lies under the table, and neither speaks nor draws"
	}
	return ""
}

// graph is what each of the module's packages imports, on any platform.
type graph map[string][]string

// violations follows every import as far as it leads within the module, and
// gives the shortest chain to each package that must not be reached.
func (g graph) violations() (found []string) {
	for _, from := range slices.Sorted(maps.Keys(g)) {
		chains := map[string]string{from: from}
		for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
			for _, to := range g[queue[0]] {
				if to == from {
					found = append(found, chains[queue[0]]+" -> "+to+": a cycle")
				}
				if chains[to] != "" {
					continue
				}
				chains[to] = chains[queue[0]] + " -> " + to
				queue = append(queue, to)
				why := whyNotReach(from, to)
				if why == "" && queue[0] == from {
					why = whyNotImport(from, to)
				}
				if why != "" {
					found = append(found, chains[to]+": "+why)
				}
			}
		}
	}
	return found
}

func TestImportDirections(t *testing.T) {
	imports := graph{}
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "build" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		from := path.Join("couillon", strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), ".."))
		if strings.HasSuffix(name, "_test.go") {
			from += tests
		} else if under(from, "couillon/scoring") && readsTheClock(file) {
			t.Errorf("%s reads the clock", name)
		}
		for _, spec := range file.Imports {
			to, _ := strconv.Unquote(spec.Path.Value)
			imports[from] = append(imports[from], to)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range append([]string{ui + "/kit", ui + "/play" + tests, internal + "host", internal + "store", "couillon/scoring"}, areas...) {
		if imports[pkg] == nil {
			t.Errorf("found nothing of %s, which the rules name", pkg)
		}
	}
	for _, violation := range imports.violations() {
		t.Error(violation)
	}
}

func readsTheClock(file *ast.File) bool {
	for node := range ast.Preorder(file) {
		if s, ok := node.(*ast.SelectorExpr); ok {
			if pkg, ok := s.X.(*ast.Ident); ok && pkg.Name == "time" && slices.Contains([]string{"Now", "Since", "Until", "Local"}, s.Sel.Name) {
				return true
			}
		}
	}
	return false
}

func TestWrongDirectionsAreCaught(t *testing.T) {
	for _, chain := range [][]string{
		{"couillon/scoring", "github.com/google/uuid"},
		{"couillon/scoring/stats", internal + "store"},
		{"couillon/scoring/cards", "os"},
		{internal + "table", "fyne.io/fyne/v2"},
		{"couillon/app", "fyne.io/fyne/v2"},
		{internal + "cli", ui + "/kit"},
		{ui, "database/sql"},
		{internal + "chalk", "couillon/scoring"},
		{internal + "board", internal + "chalk"},
		{internal + "export", "net/http"},
		{internal + "host", internal + "chalk"},
		{ui + "/history", ui + "/correct"},
		{ui + "/correct", ui + "/play"},
		{ui + "/play", ui + "/hall"},
		{ui + "/club", ui + "/seasons"},
		{internal + "evening", internal + "words"},
		// In the rest, the first step is allowed.
		{"couillon/scoring", "couillon/internal/text", "os"},
		{ui + "/kit", internal + "table", internal + "store"},
		{ui + "/kit", internal + "picture", internal + "board", "couillon/scoring"},
		{ui + "/play", internal + "host/native", "fyne.io/fyne/v2"},
		{ui + "/play" + tests, ui + "/uitest", internal + "host/native", "fyne.io/fyne/v2"},
		{ui + "/club", ui + "/gameview", ui + "/play"},
		{internal + "store", internal + "report", internal + "words"},
		{internal + "journal", "couillon/scoring", internal + "board"},
		{"couillon/app", ui, internal + "host/headless"},
		{ui + "/services", ui + "/gameview", ui + "/services"},
	} {
		g := graph{}
		for i, to := range chain[1:] {
			g[chain[i]] = []string{to}
		}
		want := strings.Join(chain, " -> ") + ": "
		if found := g.violations(); !slices.ContainsFunc(found, func(violation string) bool { return strings.HasPrefix(violation, want) }) {
			t.Errorf("%snot among %q", want, found)
		}
	}
}

// A second SQLite would add megabytes to each, and time to every launch.
func TestEachBuildHasOneSQLite(t *testing.T) {
	for goos, want := range map[string]string{"linux": "mattn", "android": "mattn", "ios": "mattn", "darwin": "mattn", "windows": "mattn", "js": "ncruces"} {
		list := exec.Command("go", "list", "-deps", internal+"store")
		list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH=arm64", "CGO_ENABLED=1")
		if goos == "js" {
			list.Env = append(list.Env, "GOARCH=wasm", "CGO_ENABLED=0")
		}
		linked, err := list.Output()
		if err != nil {
			t.Fatal(goos, err)
		}
		for _, author := range []string{"mattn", "ncruces"} {
			if has := strings.Contains(string(linked), author+"/go-sqlite3"); has != (author == want) {
				t.Errorf("for %s, linking %s's SQLite is %t", goos, author, has)
			}
		}
	}
}
