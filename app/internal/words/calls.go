package words

import "couillon/scoring"

// Mit is what a game calls the queen of spades.
func (w *Words) Mit(v scoring.Variant) string {
	if v.HasKonter() {
		return w.T("call.matt")
	}
	return w.T("call.mit")
}

// Calls names all that was called in a deal, such as "Matt and Konter" or "Re and 2 knocks". It is empty if nothing was.
func (w *Words) Calls(v scoring.Variant, c scoring.CallSet) string {
	var names []string
	if c.Call == scoring.Mit {
		names = append(names, w.Mit(v))
	} else if c.Call != "" {
		names = append(names, w.T("call."+string(c.Call)))
	}
	if c.Konter {
		names = append(names, w.T("call.konter"))
	}
	if c.Knocks > 0 {
		names = append(names, w.N("call.knocks", c.Knocks))
	}
	return w.And(names)
}

// Question asks for a fact that a deal lacks.
func (w *Words) Question(v scoring.Variant, q scoring.Question) string {
	return w.T("question."+string(q), "Mit", w.Mit(v))
}

// CalledBy says whose call a deal's Mit’ was, such as "our Mit’".
func (w *Words) CalledBy(m scoring.Match, s scoring.Side) string {
	return w.About("count.called-by", m, s, "Mit", w.Mit(m.Variant))
}
