package services

import (
	"strings"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

// keySpeaks is the setting that has the table say each deal.
const keySpeaks = "speaks"

// speaker is nil where the device has no voice of its own for the app's language.
func (a *App) speaker() host.Speaker {
	if speaker, ok := a.Host.(host.Speaker); ok && speaker.CanSpeak(a.Say.Code) {
		return speaker
	}
	return nil
}

// SpeechSwitch is nil where the device cannot speak.
func (a *App) SpeechSwitch() kit.View {
	return kit.If(a.speaker() != nil, a.Switch(keySpeaks, a.Say.T("settings.speak"), a.IsOn(keySpeaks), a.Toggler(keySpeaks)))
}

// expectSpeech does not ask for a voice, since a browser may list those only later.
func (a *App) expectSpeech() {
	if speaker, ok := a.Host.(host.Speaker); ok && a.IsOn(keySpeaks) {
		speaker.ExpectSpeech()
	}
}

// Speak says a line aloud, if the user asked for that. A voice would read its raised dots as words.
func (a *App) Speak(line func() string) {
	if a.IsOn(keySpeaks) && a.speaker() != nil {
		a.speaker().Speak(strings.ReplaceAll(line(), " · ", ". "), a.Say.Code)
	}
}
