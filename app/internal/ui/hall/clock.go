package hall

import (
	"fmt"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// keyClock is the setting that holds the round clock. It is the device's, and no part of a tournament.
const keyClock = "round-clock"

func roundClock(a *services.App) organiser.Clock { return organiser.ReadClock(a.Setting(keyClock)) }

// clockFace is the time that is left. While that runs down, it has the screen drawn again at each new second.
func clockFace(f *kit.Frame, say *words.Words, clock organiser.Clock, size float32) kit.Text {
	left := clock.Left(f.Now)
	if left == 0 {
		return kit.Text{Text: say.T("hall.time-up"), Size: size, Ink: chalk.Red, OneLine: true}
	}
	seconds := (left + time.Second - 1) / time.Second
	face := kit.Text{Text: fmt.Sprintf("%d:%02d", seconds/60, seconds%60), Size: size, Ink: chalk.Yellow, OneLine: true}
	switch {
	case clock.Running():
		f.RedrawIn(left - (seconds-1)*time.Second)
	case clock.TournamentID != "":
		face.Text, face.Ink = words.Join(face.Text, say.T("hall.paused")), chalk.Blue
	}
	return face
}

// clockScreen sets, starts and stops the clock for one round.
type clockScreen struct {
	*services.App
	desk  *organiser.Desk
	round int
}

// OpenClock shows the clock for a tournament's round.
func OpenClock(a *services.App, desk *organiser.Desk, round int) {
	a.Push(&clockScreen{a, desk, round})
}

func (s *clockScreen) View(f *kit.Frame) kit.View {
	say, id, clock := s.Say, s.desk.ID, roundClock(s.App)
	if !clock.IsFor(id, s.round) {
		clock = clock.Stopped()
	}
	set := func(c organiser.Clock) {
		s.ChangeSetting(keyClock, c.String())
		SetBell(s.App)
	}
	start := func() { set(clock.Started(id, s.round, s.Host.Now())) }
	step, stop := kit.NextStep("start", say.T("hall.start"), start), kit.View(nil)
	if clock.TournamentID != "" {
		stop = kit.Button{ID: "stop", Label: say.T("hall.stop"), Size: kit.Heading, Tap: func() { set(clock.Stopped()) }}
		step = kit.NextStep("go on", say.T("hall.go-on"), start)
	}
	if clock.Running() {
		step = kit.NextStep("pause", say.T("hall.pause"), func() { set(clock.Paused(s.Host.Now())) })
	}
	lengthen := func(minutes int) func() { return func() { set(clock.Lengthened(minutes)) } }
	return kit.Page{
		Title: say.T("hall.clock"), Centred: true, MaxWidth: 700,
		Actions: []kit.Button{{ID: "projector", Label: say.T("evening.projector"), Tap: func() { ProjectTournament(s.App, s.desk, s.round, false) }}},
		Body: kit.Column{
			kit.Text{Text: say.Round(s.round), Ink: chalk.Grey},
			clockFace(f, say, clock, f.ByDevice(130, 80)),
			kit.Stepper(f, "minutes", say.N("hall.minutes", clock.Minutes), lengthen(-organiser.ClockStep), lengthen(organiser.ClockStep)),
		},
		Foot: kit.Row{stop, kit.If(clock.Left(f.Now) > 0, step)},
	}
}
