package cli

import "couillon/app/internal/words"

// NoDisplayError is what [Env].Open returns where there is no screen.
type NoDisplayError struct{}

func (NoDisplayError) Error() string { return "no display" }

// Explain puts the error in the user's language.
func (NoDisplayError) Explain(say *words.Words) string { return say.T("cli.no-display") }
