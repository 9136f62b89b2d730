//go:build browser && !js

package store

import (
	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/blockfs/blocktest"
	"couillon/app/internal/system/disk"
)

func beforeTests() { disk.Blocks = get(blockfs.Mount(&blocktest.Storage{})) }
