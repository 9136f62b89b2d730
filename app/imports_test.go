package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const internal = "couillon/app/internal/"

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// forbidden says why one package may not import another, if it may not.
func forbidden(from, to string) string {
	ours, standard := under(to, "couillon"), !strings.Contains(strings.Split(to, "/")[0], ".")
	switch {
	case under(from, "couillon/scoring") && (!standard || ours && !under(to, "couillon/scoring", "couillon/internal")):
		return "scoring uses the standard library only"
	case under(from, "couillon/scoring") && under(to, "os", "database", "syscall", "crypto/rand"):
		return "scoring is pure"
	case under(to, "fyne.io") && !under(from, internal+"host/native"):
		return "only the native host imports Fyne"
	case under(to, internal+"ui") && !under(from, internal+"ui") && from != "couillon/app":
		return "nothing but the wiring imports ui"
	case under(to, "database/sql", "github.com/mattn/go-sqlite3") && !under(from, internal+"store", internal+"host/native/baseline"):
		return "only store speaks SQL"
	case from == internal+"chalk" && ours && to != "couillon/assets":
		return "chalk knows no game"
	case from == internal+"board" && (under(to, "image") || ours && to != "couillon/scoring"):
		return "board knows the score and no pixels"
	case from == internal+"journal" && ours && to != "couillon/scoring":
		return "journal is pure"
	case from == internal+"store" && under(to, internal+"table", internal+"cli", internal+"board", internal+"chalk"):
		return "store lies under the table, and draws nothing"
	case under(to, "net") && to != "net/url":
		return "the app uses no network"
	}
	return ""
}

func TestImportDirections(t *testing.T) {
	files := 0
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "build" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		files++
		from := path.Join("couillon", strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), ".."))
		for _, spec := range file.Imports {
			if to, _ := strconv.Unquote(spec.Path.Value); forbidden(from, to) != "" {
				t.Errorf("%s imports %s, but %s", name, to, forbidden(from, to))
			}
		}
		if under(from, "couillon/scoring") && readsTheClock(file) {
			t.Errorf("%s reads the clock", name)
		}
		return nil
	})
	if err != nil || files < 50 {
		t.Fatalf("read %d files: %v", files, err)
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
	for from, to := range map[string]string{
		"couillon/scoring":       "github.com/google/uuid",
		"couillon/scoring/stats": internal + "store",
		"couillon/scoring/cards": "os",
		internal + "table":       "fyne.io/fyne/v2",
		internal + "cli":         internal + "ui/kit",
		internal + "ui":          "database/sql",
		internal + "chalk":       "couillon/scoring",
		internal + "board":       internal + "chalk",
		internal + "export":      "net/http",
	} {
		if forbidden(from, to) == "" {
			t.Errorf("%s may import %s", from, to)
		}
	}
}
