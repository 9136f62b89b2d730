package seasons_test

import (
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/uitest"
)

func TestOneOfASeasonsVersionsIsChosen(t *testing.T) {
	r := uitest.New(t)
	open(r, model.Season{Name: "Winter"}, ranked("", "", "Odile"))
	var backup strings.Builder
	r.Must(r.Store.Export(t.Context(), &backup, nil))
	r.Tap("season rules")
	r.Write("season name", " cup")
	r.Tap("save")
	r.Import(strings.NewReplacer(`","started"`, `.600dcafe","started"`, `"name":"Winter"`, `"name":"Summer"`).Replace(backup.String()))
	r.Tap("evenings", "back", "versions")
	r.Sees("Winter cup", "Summer")
	r.Audit("versions of a season")
	r.Tap("version 1")
	if all, err := r.Store.Seasons(); len(all) != 1 || all[0].Name != "Summer" || r.Has("versions") {
		t.Errorf("got %+v, %v", all, err)
	}
}
