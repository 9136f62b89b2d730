package kit_test

import (
	"fmt"
	"time"

	"couillon/app/internal/host/headless"
	"couillon/app/internal/ui/kit"
)

// counter is a screen. Its fields are its state, and its view follows from them.
type counter struct{ wins int }

func (c *counter) View(*kit.Frame) kit.View {
	return kit.Page{
		Title: "Tonight",
		Body: kit.Column{
			kit.Text{Text: fmt.Sprint("Wins: ", c.wins)},
			kit.If(c.wins > 0, kit.Note("Well played")),
		},
		Foot: kit.Button{ID: "win", Label: "We won", Tap: func() { c.wins++ }},
	}
}

// A tap changes the screen's state, and the shell draws the screen again.
func Example() {
	device := headless.New(time.Now())
	shell := kit.NewShell(device)
	device.Resize(1280, 800)
	shell.Push(&counter{})

	button := shell.Frame().Controls[0].Rect
	device.Tap(button.X+button.W/2, button.Y+button.H/2)

	for _, text := range shell.Frame().Texts {
		fmt.Println(text.Text)
	}
	// Output:
	// Tonight
	// We won
	// Wins: 1
	// Well played
}
