package club

const (
	KeyEvening = keyEvening
	PageTime   = pageTime
)
