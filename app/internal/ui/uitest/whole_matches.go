package uitest

// Deal is the taps of one deal, and the counts after it, worked out from the rules.
type Deal struct {
	Taps string
	Left []int
}

// WholeMatches is a match of each variant, by its key. In each, seat 0 deals
// first, so where the dealer decides, the makers are B, A, B and so on.
var WholeMatches = map[string]struct {
	Deals   []Deal
	Victory string
}{
	"couillon": {[]Deal{
		{"B by B", []int{5, 4}}, {"A by B", []int{4, 5}}, {"tie", []int{4, 5}}, {"nobody took, answer B", []int{4, 3}},
		{"nobody took, answer tie", []int{4, 3}}, {"A by B", []int{2, 4}}, {"A by A", []int{1, 4}}, {"A by B", []int{0, 5}},
	}, "We win!"},
	"tongres": {[]Deal{
		{"tie", []int{5, 5}}, {"pass", []int{5, 5}}, {"B by A", []int{6, 3}}, {"pass", []int{6, 3}},
		{"B by B", []int{6, 2}}, {"B by B", []int{6, 1}}, {"B by A", []int{7, 0}},
	}, "They win!"},
	"force": {[]Deal{
		{"A", []int{4, 6}}, {"A", []int{3, 6}}, {"B", []int{3, 5}}, {"tie", []int{3, 5}}, {"A", []int{1, 6}}, {"A", []int{0, 6}},
	}, "We win!"},
	"malmedy": {[]Deal{
		{"re, A sweep", []int{8, 14}}, {"mit, tie", []int{8, 14}}, {"contra, B", []int{8, 11}}, {"B sweep", []int{9, 9}},
		{"mit, A", []int{7, 10}}, {"re, A", []int{3, 10}}, {"re, A sweep", []int{0, 11}},
	}, "We win!"},
	"kwajongen": {[]Deal{
		{"pass", []int{10, 10}}, {"tie, answer A", []int{11, 10}}, {"B sweep, answer A", []int{12, 7}}, {"A by B", []int{11, 8}},
		{"B sweep, answer B", []int{11, 6}}, {"pass", []int{11, 6}}, {"B sweep, answer B", []int{11, 3}}, {"B by B", []int{11, 2}},
		{"B sweep, answer A", []int{12, 0}},
	}, "They win!"},
	"kujong": {[]Deal{
		{"mit, A sweep", []int{6, 10}}, {"mit, A sweep", []int{3, 10}}, {"mit, A sweep", []int{9, 9}},
		{"mit, B sweep", []int{10, 6}}, {"mit, B sweep", []int{10, 3}}, {"mit, B sweep", []int{5, 5}},
		{"tie", []int{5, 5}}, {"mit, B sweep", []int{6, 2}}, {"mit, B", []int{6, 0}},
	}, "They win!"},
	"troeven": {[]Deal{
		{"B", []int{7, 6}}, {"B", []int{8, 5}}, {"A", []int{7, 6}}, {"tie", []int{7, 6}}, {"B", []int{7, 4}},
		{"B", []int{8, 3}}, {"tie", []int{8, 3}}, {"B", []int{9, 1}}, {"B", []int{9, 0}},
	}, "They win!"},
	"troeven-solo": {[]Deal{
		{"C", []int{5, 5, 4}}, {"tie", []int{5, 5, 4}}, {"C", []int{5, 5, 2}}, {"A", []int{4, 5, 2}}, {"B", []int{4, 4, 2}},
		{"C", []int{4, 4, 1}}, {"C", []int{4, 4, 0}},
	}, "Victory for Player C!"},
	"konter": {[]Deal{
		{"konter, B", []int{9, 7}}, {"mit, B", []int{11, 5}}, {"mit, tie", []int{11, 6}}, {"mit konter, A sweep", []int{7, 6}},
		{"mit, konter, A", []int{4, 9}}, {"A", []int{3, 9}}, {"mit konter, A sweep", []int{0, 13}},
	}, "We win!"},
	"stvith": {[]Deal{
		{"re, knock, knock, B", []int{13, 7}}, {"mit, tie", []int{14, 5}}, {"contra, A sweep", []int{10, 6}},
		{"re, knock, knock, knock less, A", []int{5, 6}}, {"tie", []int{4, 7}}, {"re, knock, knock, B sweep", []int{5, 0}},
	}, "They win!"},
}
