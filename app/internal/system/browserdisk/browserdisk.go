package browserdisk

// Fault is a reason why the history cannot be had, as its key in the catalogue.
type Fault string

// The faults.
const (
	ErrOtherTab  Fault = "browser.other-tab"
	ErrNoStorage Fault = "browser.no-storage"
	// ErrNewer leaves the files there to be read, if they can be.
	ErrNewer Fault = "store.newer"
)

func (f Fault) Error() string { return string(f) }

// Message is the fault's key in the catalogue. It has no fields.
func (f Fault) Message() (key string, fields []string, detail error) { return string(f), nil, nil }

// LogText is the fault's key.
func (f Fault) LogText() string { return string(f) }
