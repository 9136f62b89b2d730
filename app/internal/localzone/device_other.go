//go:build !android && !ios

package localzone

func deviceZone() (name string, offset int, known bool) { return "", 0, false }
