package rulebook

// mishaps says how to record what the sources have no rule for.
func (w *pageWriter) mishaps() {
	w.section("book.part.mishaps")
	w.addPoint("book.mishap.no-rule")
	w.addPoint("book.mishap.revoke", "Button", w.say.T("adjust.more."+string(w.m.ShownOn())))
	w.addPoint("book.mishap.misdeal")
	if w.m.Rules.Deals > 0 {
		w.addPoint("book.mishap.no-deal-fixed").noteChoice(true)
	} else {
		w.addPoint("book.mishap.no-deal").noteChoice(true)
	}
}
