//go:build linux

// Package xvfb runs the built program on a display of its own, for the
// end-to-end tests and the benchmarks. It needs Xvfb and xdotool.
package xvfb

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Display is a screen whose pixels can be watched, with a keyboard and a pointer.
type Display struct {
	t      testing.TB
	name   string
	size   image.Point
	pixels []byte    // four bytes each: blue, green, red, unused
	input  io.Writer // a running xdotool, so that a key costs no new process
}

// Start starts a display, which lasts until the end of the test.
func Start(t testing.TB, width, height int) *Display {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", dir, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	must(t, err)
	startUntilCleanup(t, server, syscall.SIGTERM)
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	d := &Display{t: t, name: ":" + strings.TrimSpace(number), size: image.Pt(width, height)}

	file, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	must(t, err)
	defer file.Close()
	info, err := file.Stat()
	must(t, err)
	xwd, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	must(t, err)
	t.Cleanup(func() { must(t, syscall.Munmap(xwd)) })
	header, colours := binary.BigEndian.Uint32(xwd), binary.BigEndian.Uint32(xwd[76:])
	d.pixels = xwd[header+12*colours:]

	xdotool := d.command("xdotool", "-")
	d.input, err = xdotool.StdinPipe()
	must(t, err)
	startUntilCleanup(t, xdotool, syscall.SIGTERM)
	return d
}

// Name is the display's name, for the variable DISPLAY.
func (d *Display) Name() string { return d.name }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startUntilCleanup(t testing.TB, c *exec.Cmd, stop syscall.Signal) {
	c.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(t, c.Start())
	t.Cleanup(func() {
		_ = c.Process.Signal(stop) // it may have been killed already
		_ = c.Wait()
	})
}

func (d *Display) command(program string, args ...string) *exec.Cmd {
	c := exec.Command(program, args...)
	c.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "FYNE_SCALE=", "LANG=en_GB.UTF-8")
	return c
}

// Build builds a main package with some build tags, and returns the program's path.
func Build(t testing.TB, pkg, tags string) string {
	program := filepath.Join(t.TempDir(), filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-tags", tags, "-o", program, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// Program is a program that is running.
type Program struct {
	*exec.Cmd
	Log strings.Builder // its standard error, to be read once it has been killed
}

// Run starts a program on the display.
func (d *Display) Run(program string, args ...string) *Program {
	p := &Program{Cmd: d.command(program, args...)}
	p.Stderr, p.WaitDelay = &p.Log, time.Second
	startUntilCleanup(d.t, p.Cmd, syscall.SIGKILL)
	return p
}

// Kill ends a program with SIGKILL, and waits for its window to go.
func (d *Display) Kill(p *Program) {
	must(d.t, p.Process.Kill())
	_ = p.Wait() // it reports the signal
	d.Until("the window to go", func() bool { return !d.Chalked(image.Rectangle{Max: d.size}) })
}

// Window waits for the window with a name, and returns its ID.
func (d *Display) Window(name string) (id string) {
	d.Until("the window "+name, func() bool {
		out, _ := d.command("xdotool", "search", "--onlyvisible", "--name", "^"+name+"$").Output() // it fails while there is none
		id = strings.TrimSpace(string(out))
		return id != ""
	})
	return id
}

// Do hands a line to xdotool, without waiting for it.
func (d *Display) Do(format string, args ...any) {
	_, err := fmt.Fprintf(d.input, format+"\n", args...)
	must(d.t, err)
}

// Until waits until a condition holds, and fails the test after a minute.
func (d *Display) Until(what string, holds func() bool) {
	d.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(500 * time.Microsecond) {
		if time.Since(start) > time.Minute {
			d.t.Fatalf("still waiting for %s", what)
		}
	}
}

// sampleRows calls visit with every eighth row of an area. That shows any change, and is cheap enough to poll.
func (d *Display) sampleRows(area image.Rectangle, visit func(row []byte)) {
	for y := area.Min.Y; y < area.Max.Y; y += 8 {
		visit(d.pixels[(y*d.size.X+area.Min.X)*4 : (y*d.size.X+area.Max.X)*4])
	}
}

// AppendPixels appends a sample of an area's pixels to a buffer.
func (d *Display) AppendPixels(buffer []byte, area image.Rectangle) []byte {
	d.sampleRows(area, func(row []byte) { buffer = append(buffer, row...) })
	return buffer
}

// Chalked reports whether anything bright shows in an area.
func (d *Display) Chalked(area image.Rectangle) (bright bool) {
	d.sampleRows(area, func(row []byte) {
		for i := 1; i < len(row) && !bright; i += 4 {
			bright = row[i] > 180
		}
	})
	return bright
}

// Picture is a screenshot of an area.
func (d *Display) Picture(area image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := d.pixels[(y*d.size.X+x)*4:]
			picture.SetRGBA(x, y, color.RGBA{p[2], p[1], p[0], 255})
		}
	}
	return picture
}
