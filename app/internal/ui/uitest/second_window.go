package uitest

import (
	"couillon/app/internal/ui/services"
)

// AllowSecondWindow makes the device a desktop, on which the projector opens beside the app. It holds until a restart.
func (r *Rig) AllowSecondWindow() { r.Device.OpensWindows = true }

// Projector is a rig on the projector's window, which must be open: to read it, tap it, resize it and take its picture.
func (r *Rig) Projector() *Rig {
	r.T.Helper()
	if len(r.Device.SecondWindows) != 1 {
		r.T.Fatalf("%d second windows are open", len(r.Device.SecondWindows))
	}
	device := r.Device.SecondWindows[0].Host
	return &Rig{App: &services.App{Shell: r.SecondWindow}, Device: device, T: r.T, Size: Size{device.Window().Width, device.Window().Height}}
}
