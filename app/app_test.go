package app

import (
	"testing"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/store"
)

func TestThePackagesAndTheDataFolderHaveOneID(t *testing.T) {
	var meta struct{ Details struct{ ID string } }
	if _, err := toml.DecodeFile("../FyneApp.toml", &meta); err != nil || meta.Details.ID != store.AppID {
		t.Errorf("FyneApp.toml has %q and the store %q (%v)", meta.Details.ID, store.AppID, err)
	}
}
