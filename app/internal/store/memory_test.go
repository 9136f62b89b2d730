// In a browser, the heap that this measures also holds the caches of SQLite and of blockfs, which tests its own.

//go:build !js && !browser

package store

import (
	"context"
	"io"
	"runtime"
	"strings"
	"testing"

	"couillon/app/internal/model"
)

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestImportAndExportHoldLessThanTheFile(t *testing.T) {
	d, file := inMemory(t), decade(2000)
	for name, work := range map[string]func(model.Progress) error{
		"import": func(p model.Progress) error {
			_, err := d.Import(context.Background(), strings.NewReader(file), tick(), p)
			return err
		},
		"export": func(p model.Progress) error {
			if len(d.all()) == 0 {
				d.restore(file)
			}
			return d.Export(context.Background(), io.Discard, p)
		},
	} {
		before, most, looks := liveHeap(), 0, 0
		must(work(func(part float64) {
			if part*10 > float64(looks) {
				most, looks = max(most, liveHeap()-before), looks+1
			}
		}))
		if looks < 9 || most > len(file)*2/3 {
			t.Errorf("%s held %d bytes for a file of %d, in %d looks", name, most, len(file), looks)
		}
	}
	runtime.KeepAlive(file)
}
