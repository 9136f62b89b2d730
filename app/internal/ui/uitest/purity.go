package uitest

import (
	"database/sql"
	"hash/maphash"
	"math"
	"reflect"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mattn/go-sqlite3"

	"couillon/app/internal/store"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/system/faultlog"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

var (
	drawing           atomic.Bool
	queryWhileDrawing atomic.Pointer[string] // its stack
)

// SQLite asks an authorizer about each statement that it prepares, so one on the driver sees every query.
func init() {
	db, err := sql.Open("sqlite3", "")
	if err != nil {
		panic(err)
	}
	defer db.Close()
	db.Driver().(*sqlite3.SQLiteDriver).ConnectHook = func(c *sqlite3.SQLiteConn) error {
		c.RegisterAuthorizer(func(int, string, string, string) int {
			noteQuery()
			return sqlite3.SQLITE_OK
		})
		return nil
	}
}

func noteQuery() {
	if !drawing.Load() {
		return
	}
	// Background work may query meanwhile, on a stack of its own.
	if stack := string(debug.Stack()); strings.Contains(stack, "kit.(*Shell).draw") {
		queryWhileDrawing.Store(&stack)
	}
}

// watchDrawing fails the test if the drawing that follows reaches the database,
// or changes any open screen, the settings or the device.
func (r *Rig) watchDrawing() (done func()) {
	screen, before := r.Top(), r.stateSum()
	if parent := embeddedScreen(screen); parent != nil {
		r.T.Errorf("%T embeds the screen %v, and so inherits its Enter and Leave", screen, parent)
	}
	drawing.Store(true)
	return func() {
		drawing.Store(false)
		stack := queryWhileDrawing.Swap(nil)
		if stack != nil {
			r.T.Errorf("drawing %T reached the database:\n%s", screen, *stack)
		}
		if r.stateSum() != before {
			r.T.Errorf("drawing %T changed something", screen)
		}
	}
}

func embeddedScreen(screen kit.Screen) reflect.Type {
	for _, field := range reflect.VisibleFields(reflect.TypeOf(screen).Elem()) {
		if field.Anonymous && field.Type.Implements(reflect.TypeFor[kit.Screen]()) {
			return field.Type
		}
	}
	return nil
}

func (r *Rig) stateSum() uint64 {
	s := checksum{seen: map[pointer]bool{}}
	s.add(0, reflect.ValueOf(r.Screens()))
	s.add(1, reflect.ValueOf(r.App))
	s.add(2, reflect.ValueOf(r.Device.Window()))
	s.add(3, reflect.ValueOf(r.Device.AwakeRequests))
	return s.total
}

// notState is what a screen can reach that is not its state.
var notState = map[reflect.Type]bool{
	reflect.TypeFor[*kit.Shell](): true, reflect.TypeFor[*backup.Incoming](): true, reflect.TypeFor[*store.Store](): true, reflect.TypeFor[*words.Words](): true,
	reflect.TypeFor[*faultlog.Log](): true, reflect.TypeFor[*time.Location](): true,
}

// checksum sums up all that can be reached from some values, except inside
// closures. It adds a hash of each plain value and its place, so the order of a map does not matter.
type checksum struct {
	total uint64
	seen  map[pointer]bool
}

type pointer struct {
	to      reflect.Type
	address uintptr
}

var hashSeed = maphash.MakeSeed()

func hash[T comparable](place uint64, value T) uint64 {
	return maphash.Comparable(hashSeed, struct {
		place uint64
		value T
	}{place, value})
}

func (s *checksum) add(place uint64, v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		s.total += hash(place, v.Pointer())
		if p := (pointer{v.Type(), v.Pointer()}); !notState[p.to] && !s.seen[p] {
			s.seen[p] = true
			s.add(uint64(p.address), v.Elem())
		}
	case kind == reflect.Interface:
		s.add(place, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			s.add(hash(place, i), v.Field(i))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			s.add(hash(place, i), v.Index(i))
		}
	case kind == reflect.Map:
		for key, value := range v.Seq2() {
			ofKey := checksum{seen: map[pointer]bool{}}
			ofKey.add(place, key)
			s.add(ofKey.total, value)
		}
	case kind == reflect.String:
		s.total += hash(place, v.String())
	case kind == reflect.Bool:
		s.total += hash(place, v.Bool())
	case v.CanInt():
		s.total += hash(place, v.Int())
	case v.CanUint():
		s.total += hash(place, v.Uint())
	case v.CanFloat():
		s.total += hash(place, math.Float64bits(v.Float()))
	}
}
