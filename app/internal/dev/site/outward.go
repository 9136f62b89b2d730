package site

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"image/png"
	"time"

	"golang.org/x/image/draw"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/assets"
	"couillon/scoring"
)

// This file has what is seen of the site from outside: on a home screen, and in a chat.

func (f Files) addIcons() error {
	large, err := png.Decode(bytes.NewReader(assets.Icon))
	if err != nil {
		return err
	}
	small := image.NewRGBA(image.Rect(0, 0, 192, 192))
	draw.CatmullRom.Scale(small, small.Rect, large, large.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	err = png.Encode(&encoded, small)
	f["icon-512.png"], f["icon-192.png"] = assets.Icon, encoded.Bytes()
	return err
}

func (f Files) addPreview() error {
	v := scoring.Variants()[0]
	var encoded bytes.Buffer
	slate := picture.Match(words.In("fr"), sample.Midway(v, v.Rules), time.UTC, image.Pt(1200, 630))
	err := jpeg.Encode(&encoded, slate, &jpeg.Options{Quality: 80})
	f[Preview] = encoded.Bytes()
	return err
}

// addManifestWithoutStart makes the manifest that web/home-screen.js changes to.
func (f Files) addManifestWithoutStart() error {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(f["manifest.json"], &fields)
	delete(fields, "start_url")
	if err == nil {
		f["manifest-here.json"], err = json.Marshal(fields)
	}
	return err
}
