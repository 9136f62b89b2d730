package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"couillon/app/internal/chalk"
	"couillon/assets"
)

// slateTheme dresses the little that Fyne draws itself: entries, their menu and the desktop's file picker.
type slateTheme struct{ shell *Shell }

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
	size, f := theme.DefaultTheme().Size(name), t.shell.frame
	switch {
	case f == nil:
	case name == theme.SizeNameText:
		return f.TextSize(Body) * t.shell.zoom
	case name == theme.SizeNameInputRadius:
		return f.corner() * t.shell.zoom
	case name == theme.SizeNameInnerPadding:
		return size * t.shell.zoom
	}
	return size
}
