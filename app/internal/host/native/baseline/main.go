// Baseline is the least that a Fyne scoreboard could be, against which the
// app's speed is measured: one full-size image, and on a key one SQLite row
// committed and one number changed. Its argument is the database's folder.
package main

import (
	"database/sql"
	"image"
	"image/color"
	"image/draw"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	_ "github.com/mattn/go-sqlite3" // the driver
)

func main() {
	db, err := sql.Open("sqlite3", filepath.Join(os.Args[1], "baseline.db")+"?_journal_mode=WAL&_synchronous=FULL")
	if err == nil {
		_, err = db.Exec(`CREATE TABLE IF NOT EXISTS keys (n INTEGER)`)
	}
	if err != nil {
		log.Fatal(err)
	}
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("be.couillon.baseline").NewWindow("Baseline")
	pixels := image.NewRGBA(image.Rect(0, 0, 1280, 800))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.Gray{40}), image.Point{}, draw.Src)
	number := &canvas.Text{Text: "0", TextSize: 120, Color: color.White}
	n := 0
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) {
		n++
		if _, err := db.Exec(`INSERT INTO keys VALUES (?)`, n); err != nil {
			log.Fatal(err)
		}
		number.Text = strconv.Itoa(n % 10)
		number.Refresh()
	})
	window.SetPadded(false)
	window.SetContent(container.NewStack(&canvas.Image{Image: pixels, ScaleMode: canvas.ImageScaleFastest}, container.NewCenter(number)))
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
