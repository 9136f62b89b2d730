//go:build !js

package chalk

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	cache := ""
	if runtime.GOOS == "android" { // it has no user cache folder
		cache = filepath.Join(os.Getenv("FILESDIR"), "fontcache")
	}
	_ = fonts.UseSystemFonts(cache) // without them the map is just empty
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
})

// systemFace is the system's font for a character, or nil.
func systemFace(r rune) *font.Face { return systemFonts().ResolveFace(r) }
