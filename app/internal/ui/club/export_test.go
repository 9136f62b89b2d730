package club

const KeyEvening = keyTournament
