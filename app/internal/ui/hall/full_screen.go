package hall

import (
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// fullScreen is the projector on a device with one window, which it fills.
type fullScreen struct {
	*services.App
	projector     *projector
	wasFullScreen bool
}

func (s *fullScreen) KeepsAwake() bool { return true }

func (s *fullScreen) Leave() { s.Host.SetFullScreen(s.wasFullScreen) }

func (s *fullScreen) View(*kit.Frame) kit.View {
	return s.projector.view(quietButton("back", s.Say.T("kit.back"), s.Pop), nil)
}
