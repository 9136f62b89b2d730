//go:build !android && !ios && !js

package localzone

func deviceZone() (name string, offset int, known bool) { return "", 0, false }
