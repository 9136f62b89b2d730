package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the folders from the bottom up. A package imports only from its own layer and from those before it.
var layers = []string{
	"assets", "internal", "scoring", "names", "model", "system", "words", "store", "drawing", "lists", "live", "papers",
	"report", "cli", "host", "ui/kit", "ui", "dev", "app", "packaging", "main",
}

// onlyIn lists who may import a library, or a package of ours that is not for everyone above it.
var onlyIn = map[string][]string{
	"fyne.io":                       {"host/native"},
	"host/native":                   {"host/native", "app"},
	"host/headless":                 {"ui/uitest"},
	"ui/uitest":                     {},
	"dev":                           {"dev"},
	"database/sql":                  {"store", "host/native/baseline", "ui/uitest"},
	"github.com/mattn/go-sqlite3":   {"store", "host/native/baseline", "ui/uitest"},
	"github.com/ncruces/go-sqlite3": {"store"},
	"net/http":                      {"dev"}, // the app uses no network
	"net.":                          {"dev"},
	"text/template":                 {"dev"}, // templates keep the linker from dropping unused methods
	"html/template":                 {"dev"},

	// An area of the screens is reached only through the routes.
	"ui/play": {"ui.", "ui/uitest"}, "ui/history": {"ui.", "ui/uitest"}, "ui/rules": {"ui.", "ui/uitest"},
	"ui/ourgame": {"ui.", "ui/uitest"}, "ui/club": {"ui.", "ui/uitest"}, "ui/seasons": {"ui.", "ui/uitest"},
	"ui/correct": {"ui.", "ui/uitest", "ui/play"},
	"ui/signup":  {"ui.", "ui/uitest", "ui/club", "ui/seasons"},
	"ui/hall":    {"ui.", "ui/uitest", "ui/club", "ui/seasons"},
}

// neverIn lists what a folder must do without, although it lies below it.
var neverIn = map[string][]string{
	"scoring":       slices.Concat(impure, []string{"assets"}),
	"internal":      impure,
	"model":         impure,
	"model/board":   {"image"},
	"model/journal": {"model/board"},
	"model/evening": {"model/board"},
	"store":         {"words", "model/board"},
	"drawing/chalk": {"scoring", "names", "model", "system", "words", "store"},
	"host.":         {"scoring", "names", "model", "system", "words", "store", "drawing", "lists", "live", "papers"},
	"host/native.":  game, "host/web": game, "host/headless": game, "ui/kit": game,
}

var (
	impure = []string{"os", "syscall", "crypto/rand"}
	game   = []string{"scoring", "model", "words", "store", "drawing/picture", "lists", "live", "papers"}
)

// scoringLibraries is all that the public packages may use beside the standard library.
var scoringLibraries = []string{"golang.org/x/text", "github.com/go-json-experiment/json"}

// within reports whether a package lies in one of the folders. A folder that ends in a dot means that package alone.
func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return pkg == folder || pkg+"." == folder || strings.HasPrefix(pkg, folder+"/")
	})
}

// shortName is a package as the tables name it.
func shortName(importPath string) string {
	if importPath == "couillon" {
		return "main"
	}
	return strings.TrimPrefix(strings.TrimPrefix(importPath, "couillon/app/internal/"), "couillon/")
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return within(pkg, layer) })
}

// whyNot says why a package may not have an import, or nothing if it may.
func whyNot(from, importPath string) string {
	to, isOurs := shortName(importPath), within(importPath, "couillon")
	isLibrary := strings.Contains(strings.Split(importPath, "/")[0], ".")
	switch {
	case layerOf(from) < 0:
		return "the importer is in no layer"
	case isOurs && layerOf(to) > layerOf(from):
		return "that is a higher layer"
	case isLibrary && within(from, "scoring", "internal") && !within(to, scoringLibraries...):
		return "scoring uses few libraries"
	}
	for folder, importers := range onlyIn {
		if within(to, folder) && !within(from, importers...) {
			return "that is only for " + strings.Join(append(importers, "tests"), ", ")
		}
	}
	for folder, barred := range neverIn {
		if within(from, folder) && within(to, barred...) {
			return folder + " does without it"
		}
	}
	return ""
}

func TestImportDirections(t *testing.T) {
	var packages []string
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
		from := shortName(path.Join("couillon", strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), "..")))
		packages = append(packages, from)
		isTest := strings.HasSuffix(name, "_test.go")
		if !isTest && within(from, "scoring", "model") && readsTheClock(file) {
			t.Errorf("%s reads the clock", name)
		}
		for _, spec := range file.Imports {
			to, _ := strconv.Unquote(spec.Path.Value)
			// A test may import anything, but the screens are tested without Fyne.
			isExempt := isTest && (!within(from, "ui") || !within(shortName(to), "fyne.io", "host/native", "app"))
			if why := whyNot(from, to); why != "" && !isExempt {
				t.Errorf("%s imports %s: %s", name, to, why)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	folders := slices.Clone(layers)
	for folder := range neverIn {
		folders = append(folders, folder)
	}
	for _, folder := range folders {
		if !slices.ContainsFunc(packages, func(pkg string) bool { return within(pkg, folder) }) {
			t.Errorf("found nothing of %s, which the tables name", folder)
		}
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
	const in = "couillon/app/internal/"
	for _, wrong := range [][2]string{
		{"scoring", "github.com/google/uuid"},
		{"scoring/stats", in + "store"},
		{"scoring/cards", "os"},
		{"internal/text", "os"},
		{"live/table", "fyne.io/fyne/v2"},
		{"app", "fyne.io/fyne/v2"},
		{"app", in + "dev/xvfb"},
		{"cli", in + "ui/kit"},
		{"ui", "database/sql"},
		{"ui", in + "host/headless"},
		{"drawing/chalk", "couillon/scoring"},
		{"model/board", in + "drawing/chalk"},
		{"model/evening", in + "words"},
		{"model/journal", in + "model/board"},
		{"papers", "net/http"},
		{"papers", "net"},
		{"host", in + "drawing/chalk"},
		{"store", in + "report"},
		{"ui/history", in + "ui/correct"},
		{"ui/correct", in + "ui/play"},
		{"ui/play", in + "ui/hall"},
		{"ui/play", in + "host/native"},
		{"ui/club", in + "ui/seasons"},
		{"ui/gameview", in + "ui/play"},
		{"ui/kit", in + "live/table"},
		{"ui/kit", in + "drawing/picture"},
		{"ui/kit", in + "ui/services"},
		{"elsewhere", "fmt"},
	} {
		if whyNot(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}

// A second SQLite would add megabytes to each, and time to every launch.
func TestEachBuildHasOneSQLite(t *testing.T) {
	for goos, want := range map[string]string{"linux": "mattn", "android": "mattn", "ios": "mattn", "darwin": "mattn", "windows": "mattn", "js": "ncruces"} {
		list := exec.Command("go", "list", "-deps", "couillon/app/internal/store")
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
