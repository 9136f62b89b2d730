package play

const WonCowTime = wonCowTime

var OutcomeID = outcomeID
