package papers

import "testing"

func TestWhatExcelWouldTakeForADateStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"Jan 2": "'Jan 2", "2 mai": "'2 mai", "MARS-12": "'MARS-12", "April 3": "'April 3", "2 pm": "'2 pm",
		"Jan": "Jan", "Marc 2": "Marc 2", "Jan Peeters 2": "Jan Peeters 2", "Mai Lin": "Mai Lin",
	} {
		if got := Text(text).text; got != want {
			t.Errorf("%q is written %q, want %q", text, got, want)
		}
	}
}
