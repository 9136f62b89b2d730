package club

const KeyEvening = keyEvening
