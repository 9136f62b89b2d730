// Icon draws the app's icon, a small ladder with a boule, into the PNG file that it is given.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"

	"couillon/app/internal/drawing/chalk"
)

func main() {
	const size = 512
	icon := chalk.Slate(size, size)
	draw := func(ink chalk.Ink, width float32, seed uint32, path chalk.Path) {
		chalk.Pen{Ink: ink, Width: width, Seed: seed}.Stroke(path).DrawOn(icon, image.Point{})
	}
	// All lies within the circle to which Android may crop it.
	draw(chalk.White, 30, 1, chalk.Path{{X: 240, Y: 84}, {X: 244, Y: 436}})
	for i, y := range []float32{160, 260, 360} {
		if i > 0 {
			draw(chalk.Yellow, 28, uint32(10+i), chalk.Path{{X: 222, Y: y}, {X: 96, Y: y + 3}})
		}
		draw(chalk.Blue, 28, uint32(20+i), chalk.Path{{X: 262, Y: y}, {X: 340 + 30*float32(i), Y: y - 2}})
	}
	draw(chalk.Red, 22, 3, chalk.Arc(chalk.Pt(382, 162), 42, 42, 0.6, -0.55))
	var data bytes.Buffer
	err := png.Encode(&data, icon)
	if err == nil {
		err = os.WriteFile(os.Args[1], data.Bytes(), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
