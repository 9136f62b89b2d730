package services

import (
	"cmp"
	"strconv"
	"time"

	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// The keys of the settings that more than one package needs. They are stored, so they never change.
const (
	KeyLanguage    = "language"
	KeyLargeText   = "large-text"
	KeyNoAnimation = "still"
	KeyLiesFlat    = "flat"     // the table screen is repeated upside down for the far side
	KeyFolder      = "folder"   // in which a file was last chosen
	KeyKeyboard    = "keyboard" // one has been used on this device
	KeyBySurname   = "by-surname"
)

// Setting is the value under a key, or "".
func (a *App) Setting(key string) string { return a.settings[key] }

// IsOn reports whether a setting has any value.
func (a *App) IsOn(key string) bool { return a.settings[key] != "" }

// timeSetting is the start of 1970 until it has been remembered.
func (a *App) timeSetting(key string) time.Time {
	millis, _ := strconv.ParseInt(a.settings[key], 10, 64)
	return time.UnixMilli(millis)
}

func (a *App) rememberTime(key string, t time.Time) {
	a.Remember(key, strconv.FormatInt(t.UnixMilli(), 10))
}

// saveSetting changes a setting. If it cannot be stored it still holds until the app closes.
func (a *App) saveSetting(key, value string) error {
	if a.settings[key] == value {
		return nil
	}
	a.settings[key] = value
	if a.Store == nil {
		return nil
	}
	return a.Store.Set(key, value)
}

// Remember keeps a setting that is only a convenience, so a failure is logged and not shown.
func (a *App) Remember(key, value string) {
	a.Log.Error("remember a setting", a.saveSetting(key, value))
}

// ChangeSetting keeps and applies a setting that the user chose, and says if it could not be stored.
func (a *App) ChangeSetting(key, value string) {
	err := a.saveSetting(key, value)
	a.ApplySettings()
	a.CheckWrite("change a setting", err)
}

// ApplySettings makes the words and the shell follow the settings.
func (a *App) ApplySettings() {
	code := cmp.Or(a.Options.Language, a.settings[KeyLanguage], a.Options.DeviceLanguage)
	if code == "" {
		code = words.System()
	}
	if a.Say == nil || a.Say.Code != code {
		a.Say = words.In(code)
	}
	a.LargeText, a.NoAnimation = a.IsOn(KeyLargeText), a.IsOn(KeyNoAnimation)
	a.expectSpeech()
}

// Switch is a button that says in words whether it is on.
func (a *App) Switch(id, label string, on bool, flip func()) kit.View {
	state := a.Say.T("settings.off")
	if on {
		state = a.Say.T("settings.on")
	}
	return kit.Button{ID: id, Label: label, Note: state, Size: 30, Selected: on, IgnoreDoubleTap: true, Tap: flip}
}

// Toggler returns a tap that turns a setting on or off.
func (a *App) Toggler(key string) func() {
	return func() {
		if a.IsOn(key) {
			a.ChangeSetting(key, "")
		} else {
			a.ChangeSetting(key, "on")
		}
	}
}

// NameOrder is the order that the user chose for every list of names.
func (a *App) NameOrder() nameorder.Order {
	if a.IsOn(KeyBySurname) {
		return nameorder.BySurname
	}
	return nameorder.AsWritten
}

// NameOrderSwitch is a small button that changes [App.NameOrder], and is ticked while that is by surname.
// A screen that offers it sorts its names while it is drawn.
func (a *App) NameOrderSwitch() kit.View {
	return kit.Button{ID: KeyBySurname, Label: a.Say.T("members.by-surname"), Size: kit.Small, Quiet: true,
		Selected: a.IsOn(KeyBySurname), IgnoreDoubleTap: true, Tap: a.Toggler(KeyBySurname)}
}
