package ui

import (
	"runtime"
	"sync"

	"fyne.io/fyne/v2"

	"couillon/app/internal/android"
	"couillon/app/internal/ui/kit"
)

// realWorld is the kit's, made safe while the app starts.
func realWorld(life fyne.Lifecycle) kit.World {
	world := kit.RealWorld()
	if world.Mobile {
		early := &earlyPosts{post: world.Post}
		world.Post = early.add
		life.SetOnStarted(early.release)
	}
	return world
}

// earlyPosts holds back what is posted before the mobile driver runs, which it
// would call at once, on the goroutine that posts it.
type earlyPosts struct {
	post     func(func())
	mu       sync.Mutex
	held     []func()
	released bool
}

func (e *earlyPosts) add(f func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.released {
		e.post(f)
	} else {
		e.held = append(e.held, f)
	}
}

func (e *earlyPosts) release() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, f := range e.held {
		e.post(f)
	}
	e.held, e.released = nil, true
}

// keepScreenOn keeps the screen from blanking, or lets it again.
func keepScreenOn(on bool) {
	if runtime.GOOS == "android" {
		android.KeepScreenOn(on)
	} else {
		fyne.CurrentApp().Driver().SetDisableScreenBlanking(on)
	}
}
