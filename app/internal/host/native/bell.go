package native

import (
	"encoding/binary"
	"math"
)

// ExpectRing has nothing to wake.
func (*Host) ExpectRing() {}

// Ring plays the bell through the system, as Fyne has no sound. Where that fails, the clock still shows that time is up.
func (*Host) Ring() { go play(bell()) }

// bell is a WAV file of three strokes, as in web/bell.js.
func bell() []byte {
	const rate, strokes, pitch = 22050, 3, 880
	samples := make([]int16, strokes*rate)
	for i := range samples {
		since := float64(i%rate) / rate
		samples[i] = int16(0.8 * math.MaxInt16 * math.Exp(-4*since) * math.Sin(2*math.Pi*pitch*since))
	}
	le := binary.LittleEndian
	size := uint32(2 * len(samples))
	wav := le.AppendUint32([]byte("RIFF"), 36+size)
	wav = le.AppendUint32(append(wav, "WAVEfmt "...), 16)
	wav = le.AppendUint16(le.AppendUint16(wav, 1), 1) // plain samples, in one channel
	wav = le.AppendUint32(le.AppendUint32(wav, rate), 2*rate)
	wav = le.AppendUint16(le.AppendUint16(wav, 2), 16) // bytes and bits in a sample
	wav = le.AppendUint32(append(wav, "data"...), size)
	for _, sample := range samples {
		wav = le.AppendUint16(wav, uint16(sample))
	}
	return wav
}
