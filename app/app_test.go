package app

import (
	"testing"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/store/database"
)

func TestThePackagesAndTheDataFolderHaveOneID(t *testing.T) {
	var meta struct{ Details struct{ ID string } }
	if _, err := toml.DecodeFile("../FyneApp.toml", &meta); err != nil || meta.Details.ID != database.AppID {
		t.Errorf("FyneApp.toml has %q and the store %q (%v)", meta.Details.ID, database.AppID, err)
	}
}
