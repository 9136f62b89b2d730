//go:build browser && !js

package store

import (
	"couillon/app/internal/blockfs"
	"couillon/app/internal/blockfs/blocktest"
	"couillon/app/internal/disk"
)

func beforeTests() { disk.Blocks = get(blockfs.Mount(&blocktest.Storage{})) }
