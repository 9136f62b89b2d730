// Package board lays a scored match out as the marks on its slate. It knows no pixels and no words:
// its lengths are the units of the [Slate] that it is given, and package picture draws the marks.
//
// [Marks] is a function of the match and its score alone, so the table, a thumbnail, a replay and a
// saved picture all show the same board. Each kind of board has a file. [Effect] is what one deal
// would do, drawn small on its key.
//
// A [Mark] has an ID that lasts as long as the match. The ID seeds the mark's wobble, so it looks
// the same after a restart, and an animation is the difference between two lists of marks. For the
// same reason a board keeps spare room and grows in leaps, so that a new mark seldom moves the
// others.
package board
