package club

import (
	"strconv"
	"strings"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// slipCounts is the two counts of a slip, as far as they have been typed.
type slipCounts struct {
	typed       [2]string
	side        int
	replaceNext bool // the next figure replaces the side's count
}

func (k *slipCounts) choose(side int) { k.side, k.replaceNext = side, true }

func (k *slipCounts) press(key rune) {
	const mostFigures = 3
	text := &k.typed[k.side]
	if key != '-' && (key < '0' || key > '9') {
		return
	}
	if k.replaceNext {
		*text, k.replaceNext = "", false
	}
	figures, negative := strings.CutPrefix(*text, "-")
	if key == '-' {
		negative = !negative
	} else if len(figures) < mostFigures {
		figures = strings.TrimPrefix(figures, "0") + string(key)
	}
	*text = figures
	if negative {
		*text = "-" + figures
	}
}

func (k *slipCounts) erase() {
	text := &k.typed[k.side]
	k.replaceNext = false
	if *text == "" {
		k.side = 0
	} else {
		*text = (*text)[:len(*text)-1]
	}
}

func (k *slipCounts) count(side int) (count int, typed bool) {
	count, err := strconv.Atoi(k.typed[side])
	return count, err == nil
}

func (k *slipCounts) drawKeys(f *kit.Frame, r kit.Rect, say *words.Words) {
	keys := []string{"123", "456", "789", "-0<"}
	for i, row := range r.Rows(len(keys), f.Gap) {
		for j, place := range row.Columns(3, f.Gap) {
			key := rune(keys[i][j])
			b := kit.Button{ID: "key " + string(key), Label: string(key), Size: 64, Tap: func() { k.press(key) }}
			switch key {
			case '-':
				b.Label, b.Sign = "", kit.Minus
			case '<':
				b.Label, b.Size, b.Key, b.Tap = say.T("evening.rub-out"), kit.Body, host.KeyBackspace, k.erase
			}
			b.Draw(f, place)
		}
	}
}
