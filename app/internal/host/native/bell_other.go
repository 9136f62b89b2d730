//go:build !windows

package native

import (
	"os"
	"os/exec"
)

// players is the programs that come with macOS and with Linux desktops. Android and iOS have none of them.
var players = []string{"afplay", "pw-play", "paplay", "aplay"}

func play(wav []byte) {
	file, err := os.CreateTemp("", "couillon-bell-*.wav")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	_, err = file.Write(wav)
	if file.Close() != nil || err != nil {
		return
	}
	for _, player := range players {
		if exec.Command(player, file.Name()).Run() == nil {
			return
		}
	}
}
