package native

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func play(wav []byte) {
	const fromMemory = 0x4 // SND_MEMORY
	if playSound := windows.NewLazySystemDLL("winmm.dll").NewProc("PlaySoundW"); playSound.Find() == nil {
		_, _, _ = playSound.Call(uintptr(unsafe.Pointer(&wav[0])), 0, fromMemory) // a computer without sound stays silent
	}
}
