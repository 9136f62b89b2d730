package host

// Describer is a [Host] that serves screen readers. The others are spared the work of describing.
type Describer interface {
	// Describe says what the scene that was just shown means.
	Describe(Description)
}

// Description is a screen in words.
type Description struct {
	Screen   int // changes whenever another screen comes to the top
	Depth    int // how many times Back can be used before it leaves the app
	Language string
	Title    string
	AtRest   bool // the app could be started again now, for an update
	Status   Status
	Elements []Element // in reading order
}

// Status is news that is spoken whenever it changes.
type Status struct {
	Text string
	Left string // each side's count, as "4 6"
}

// Role is what kind of thing an [Element] is.
type Role string

// The roles.
const (
	RoleText    Role = "text"
	RoleHeading Role = "heading"
	RoleButton  Role = "button"
	RoleField   Role = "field"
	RoleSlider  Role = "slider"
	RoleCode    Role = "code"   // a QR code
	RoleCamera  Role = "camera" // the host fills it with what the camera sees, and looks for codes for as long as it is there
)

// Element is a text or a control.
type Element struct {
	Role        Role
	ID          string // of a control
	Name        string
	Area, Shown Box // Shown is the part of Area that is not scrolled out of view

	Selected      bool       // of a button
	Tap           func()     // of a button
	LeadsToTyping bool       // of a button. An iPad raises its keyboard only during the touch itself
	Field         *TextField // of a field
	Step, Last    int        // of a slider
	Move          func(to int)
	Link          string            // of a code
	Scanned       func(text string) // of a camera: a code that has come into view
	CameraFailed  func()
}

// Box is a rectangle.
type Box struct{ X, Y, Width, Height float32 }

// Sharer is a [Host] that has no place to save in, and takes a whole file instead.
type Sharer interface {
	// ShareFile hands a file to the share sheet or to the downloads, and then calls
	// done. The file may have got another extension, which the share sheet takes.
	ShareFile(name string, content []byte, done func(how Delivery, name string))
}

// Delivery is where a shared file went.
type Delivery string

// The deliveries.
const (
	NotDelivered Delivery = "" // the user cancelled
	Shared       Delivery = "shared"
	Downloaded   Delivery = "downloaded" // the download was started; a browser does not tell whether it finished
)

// Speaker is a [Host] that can talk, in voices that need no network.
type Speaker interface {
	// CanSpeak reports whether the device has such a voice for a language, by its code.
	CanSpeak(language string) bool
	// ExpectSpeech says that Speak will be called. An iPad speaks only if a touch has unlocked its voice beforehand.
	ExpectSpeech()
	// Speak breaks off whatever is being said, and says a text.
	Speak(text, language string)
}

// Yielder is a [Host] with a single thread, on which long work would hold up touches and drawing.
type Yielder interface {
	// Yield gives them their turn, if one is due. It is called from the goroutine that works.
	Yield()
}

// Storage is how safe a device keeps the history.
type Storage string

// The kinds of storage.
const (
	StorageKept Storage = "" // until the user removes it
	// StorageErasable is that of a browser which has not promised to keep it.
	StorageErasable Storage = "erasable"
	// StorageInTab is that of a tab on an iPad or iPhone. It is erasable, and does
	// not follow the app to the home screen.
	StorageInTab Storage = "tab"
)
