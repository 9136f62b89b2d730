package papers

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// keepForLooking saves a file in the folder COUILLON_SHOTS, if that is set.
func keepForLooking(t *testing.T, name string, data []byte) {
	if dir := os.Getenv("COUILLON_SHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func decodedPicture(t *testing.T, name string, data []byte) image.Image {
	keepForLooking(t, name+".png", data)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// inkedPixels samples the pixels inside a picture's frame that are close to an ink.
func inkedPixels(picture image.Image, ink chalk.Ink) (count int) {
	near := func(got uint32, want uint8) bool { return max(int(got>>8)-int(want), int(want)-int(got>>8)) < 24 }
	inside, want := picture.Bounds().Inset(40), ink.Colour()
	for y := inside.Min.Y; y < inside.Max.Y; y += 2 {
		for x := inside.Min.X; x < inside.Max.X; x += 2 {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, want.R) && near(g, want.G) && near(b, want.B) {
				count++
			}
		}
	}
	return count
}

func rankingPicture(t *testing.T, e tournament.Evening) image.Image {
	var out bytes.Buffer
	if err := RankingPicture(&out, words.In("fr"), &e, time.Date(2026, 3, 5, 5, 0, 0, 0, time.UTC), nameorder.AsWritten); err != nil {
		t.Fatal(err)
	}
	return decodedPicture(t, fmt.Sprint("ranking-", len(e.Entrants), "-", e.Prizes), out.Bytes())
}

func TestTheRankingPictureGrowsToHoldEveryone(t *testing.T) {
	written := 0
	for _, players := range []int{4, 22, 60} {
		picture := rankingPicture(t, sample.Tournament(players, 2, 2))
		size, white := picture.Bounds().Size(), inkedPixels(picture, chalk.White)
		if white < 2*written || size.Y > size.X*5/2 {
			t.Errorf("%d players: %v with %d white pixels, after %d for far fewer", players, size, white, written)
		}
		written = white
	}
}

func TestThePrizePlacesOfARankingPictureAreYellow(t *testing.T) {
	e := sample.Tournament(12, 2, 2)
	podium := inkedPixels(rankingPicture(t, e), chalk.Yellow)
	e.Prizes = 8
	if prizes := inkedPixels(rankingPicture(t, e), chalk.Yellow); prizes <= podium {
		t.Errorf("%d yellow pixels with eight prizes, and %d with none", prizes, podium)
	}
}
