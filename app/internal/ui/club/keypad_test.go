package club

import "testing"

func TestTheKeypad(t *testing.T) {
	for keys, want := range map[string]string{"-3": "-3", "3-": "-3", "-3-": "3", "007": "7", "12345": "123", "1x٣2": "12", "12<": "1", "-": "-"} {
		k := slipCounts{typed: [2]string{"99"}, replaceNext: true}
		for _, key := range keys {
			if key == '<' {
				k.erase()
			} else {
				k.press(key)
			}
		}
		if k.typed[0] != want {
			t.Errorf("%s gives %s, want %s", keys, k.typed[0], want)
		}
	}
}
