// Package assets embeds the files that the app ships with. It is public only
// because embedded files must lie under their package; it is no API.
package assets

import "embed"

// Font is Patrick Hand, under the licence in [FontLicence].
//
//go:embed fonts/PatrickHand-Regular.ttf
var Font []byte

// FontLicence is the SIL Open Font License, which must travel with the font.
//
//go:embed fonts/OFL.txt
var FontLicence string

// Translations holds translations/AREA.LANGUAGE.toml.
//
//go:embed translations
var Translations embed.FS

// Icon is the app's icon, drawn by "make icon".
//
//go:embed icon.png
var Icon []byte
