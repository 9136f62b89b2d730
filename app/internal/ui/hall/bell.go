package hall

import (
	"couillon/app/internal/host"
	"couillon/app/internal/ui/services"
)

// SetBell has the device ring when the round clock runs out, whichever screen is then on show.
// It is called at the launch, and whenever the clock changes.
func SetBell(a *services.App) {
	if a.StopBell != nil {
		a.StopBell()
		a.StopBell = nil
	}
	ringer, canRing := a.Host.(host.Ringer)
	if !canRing || !a.IsOn(keyClock) {
		return
	}
	clock := roundClock(a)
	if left := clock.Left(a.Host.Now()); clock.Running() && left > 0 {
		ringer.ExpectRing()
		a.StopBell = a.Host.After(left, func() {
			if a.Store == nil {
				return
			}
			t, err := a.Store.Tournament(clock.TournamentID)
			a.Log.Error("see whether the round still needs its clock", err)
			if err == nil && !t.Removed && IsUnfinished(&t.Evening, clock.Round) {
				ringer.Ring()
			}
		})
	}
}
