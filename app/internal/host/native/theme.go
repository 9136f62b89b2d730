package native

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"couillon/app/internal/drawing/chalk"
	"couillon/assets"
)

// fieldStyle is how the last scene wants its text fields. It is zero before the first.
type fieldStyle struct{ textSize, cornerRadius, zoom float32 }

// slateTheme dresses the little that Fyne draws itself: entries and their menu.
type slateTheme struct{ style *fieldStyle }

var handFont = fyne.NewStaticResource("PatrickHand-Regular.ttf", assets.Font)

var themeColours = map[fyne.ThemeColorName]color.Color{
	theme.ColorNameBackground:          chalk.SlateColour,
	theme.ColorNameOverlayBackground:   chalk.SlateColour,
	theme.ColorNameMenuBackground:      color.RGBA{46, 57, 56, 255},
	theme.ColorNameButton:              color.RGBA{54, 66, 64, 255},
	theme.ColorNameForeground:          chalk.White.Colour(),
	theme.ColorNamePlaceHolder:         color.RGBA{152, 161, 157, 255},
	theme.ColorNamePrimary:             chalk.Yellow.Colour(),
	theme.ColorNameForegroundOnPrimary: chalk.SlateColour,
	theme.ColorNameSelection:           color.NRGBA{246, 221, 126, 70},
	theme.ColorNameFocus:               color.NRGBA{246, 221, 126, 50},
	theme.ColorNameInputBackground:     color.Transparent,
	theme.ColorNameShadow:              color.Transparent,
	theme.ColorNameInputBorder:         color.Transparent,
}

func (slateTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := themeColours[name]; ok {
		return c
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

func (slateTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Symbol || style.Monospace {
		return theme.DefaultTheme().Font(style)
	}
	return handFont
}

func (slateTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (t slateTheme) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch {
	case *t.style == fieldStyle{}:
	case name == theme.SizeNameText:
		return t.style.textSize
	case name == theme.SizeNameInputRadius:
		return t.style.cornerRadius
	case name == theme.SizeNameInnerPadding:
		return size * t.style.zoom
	}
	return size
}
