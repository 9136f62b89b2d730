// Package qrcode turns a link into the squares of a QR code, for the screen and for paper.
package qrcode

import (
	"image"
	"image/color"
	"strings"

	qr "github.com/piglig/go-qr"
)

// quietZone is the white border that a reader needs, in squares.
const quietZone = 4

// Of is a link's code with its border, one pixel to a square. What follows the "#" must be capitals and figures.
func Of(link string) (*image.Gray, error) {
	afterAddress := strings.IndexByte(link, '#') + 1
	address, err := qr.MakeBytes([]byte(link[:afterAddress]))
	if err != nil {
		return nil, err
	}
	fragment, err := qr.MakeAlphanumeric(link[afterAddress:])
	if err != nil {
		return nil, err
	}
	// The lowest level gives the largest squares. The library raises it where that costs no room.
	code, err := qr.EncodeStandardSegments([]*qr.QrSegment{address, fragment}, qr.Low)
	if err != nil {
		return nil, err
	}
	side := code.Size() + 2*quietZone
	squares := image.NewGray(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			if !code.Module(x-quietZone, y-quietZone) {
				squares.SetGray(x, y, color.Gray{Y: 255})
			}
		}
	}
	return squares, nil
}
