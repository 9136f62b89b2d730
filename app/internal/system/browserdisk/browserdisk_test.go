//go:build !js

package browserdisk

import (
	"strings"
	"testing"

	"couillon/app/internal/words"
)

func TestEveryFaultHasASentence(t *testing.T) {
	for fault, word := range map[Fault]string{ErrOtherTab: "tab", ErrNoStorage: "browser", ErrNewer: "newer"} {
		if said := words.In("en").Error(fault); !strings.Contains(said, " "+word+" ") {
			t.Errorf("%s is %q", fault, said)
		}
	}
}
