package chalk

import "github.com/go-text/typesetting/font"

// systemFace is nil, as a browser lets nobody read its fonts. It draws with them instead: see [DeviceFonts].
func systemFace(rune) *font.Face { return nil }
