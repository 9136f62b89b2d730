package web

import "math"

// maxCanvasPixels is a little under the 4096 by 4096 beyond which Safari leaves a canvas blank.
const maxCanvasPixels = 16_700_000

// densityWithinLimit is the screen's density, or less if the canvas would be too large. The browser then magnifies it.
func densityWithinLimit(width, height, density float32) float32 {
	return min(density, float32(math.Sqrt(maxCanvasPixels/float64(max(width*height, 1)))))
}
