package reshape

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mazeRunner runs every maze in a goroutine of its own, so that each is left and resumed many times.
const mazeRunner = `package main

import (
	"fmt"
	"runtime"
	"sync"
)

type link struct{ next *link }

//go:noinline
func deep(n uint64) uint64 {
	if n == 0 {
		return 1
	}
	return deep(n-1)*3 + n
}

func line() uint64 {
	_, _, line, _ := runtime.Caller(1)
	return uint64(line)
}

func main() {
	results := make([]string, len(mazes))
	var running sync.WaitGroup
	for i, maze := range mazes {
		running.Go(func() {
			for seed := range uint64(4) {
				results[i] += maze(seed*7919 + 1)
			}
		})
	}
	running.Wait()
	fmt.Println(results)
}
`

// steps keep values of every type in registers, grow the stack, switch goroutines, collect garbage and panic.
var steps = []string{
	"a = a*31 + b", "b ^= a >> 7", "c += a % 97", "x = x/2 + float64(a%1000)", "y = y/2 + float32(b%100)", "a += uint64(x) + uint64(y)",
	"for i := range a % 9 { b += i * c }", "runtime.Gosched()", "c += deep(a % 300)", "b += line()", "chain = &link{chain}; kept.next = chain",
	"if a%301 == 0 { runtime.GC() }", "c += []uint64{1, 2}[a%700/349]",
}

// maze is a function whose blocks jump to one another at random, also into the middle of loops.
func maze(random *rand.Rand, blocks int) string {
	var source strings.Builder
	source.WriteString(`func(a uint64) (result string) {
		defer func() { result += fmt.Sprint(recover()) }()
		b, c, x, y, chain, kept, fuel := a, a, 1.5, float32(2.5), new(link), new(link), 400
	`)
	for block := range blocks {
		target := random.IntN(blocks)
		if random.IntN(3) > 0 {
			target = min(max(block+random.IntN(9)-5, 0), blocks-1)
		}
		fmt.Fprintf(&source, "goto L%d\nL%[1]d:\na = a*6364136223846793005 + %d\n%s\n", block, 2*block+1, steps[random.IntN(len(steps))])
		fmt.Fprintf(&source, "if fuel--; fuel > 0 && a>>40%%3 == 0 { goto L%d }\n", target)
	}
	return source.String() + "return fmt.Sprintln(a, b, c, x, y, fuel, chain == kept.next)\n},\n"
}

func run(t *testing.T, env []string, command ...string) string {
	t.Helper()
	c := exec.Command(command[0], command[1:]...)
	c.Env = env
	out, err := c.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command[0], err, out)
	}
	return string(out)
}

func write(t *testing.T, name string, content []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func compiledMazes(t *testing.T) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	source := mazeRunner + "var mazes = []func(uint64) string{\n"
	for i := range 60 {
		source += maze(random, 1+i*i/20)
	}
	path := write(t, "mazes.go", []byte(source+"}"))
	run(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", path+".wasm", path)
	program, err := os.ReadFile(path + ".wasm")
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func reshaped(t *testing.T, size int, program []byte) Parts {
	parts, err := withPiecesOf(size, program)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

// runParts is for Node. Its arguments are Go's script and the two parts.
const runParts = `const [goScript, module, memory] = process.argv.slice(1);
globalThis.crypto ??= require("crypto").webcrypto;
require(goScript);
const go = Object.assign(new Go(), { env: { GOGC: "10" }, exit: process.exit });
WebAssembly.instantiate(fs.readFileSync(module), go.importObject).then(({ instance }) => {
	new Uint8Array(instance.exports.mem.buffer).set(fs.readFileSync(memory));
	return go.run(instance);
});`

// With the smallest size nearly every block is a piece, those of Go's own runtime too.
func TestAProgramPrintsTheSameWhateverTheSizeOfItsPieces(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skip("node is missing; make installs it")
	}
	goScript := filepath.Join(strings.TrimSpace(run(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	printed := func(parts Parts) string {
		return run(t, nil, "node", "-e", runParts, goScript, write(t, "module", parts.Module), write(t, "memory", parts.Memory))
	}
	program := compiledMazes(t)
	want := printed(Parts{Module: program})
	if panics := strings.Count(want, "out of range"); panics == 0 || panics > 120 {
		t.Fatalf("%d of 240 runs panic, and some should, but not most", panics)
	}
	for _, size := range []int{1, 300, pieceSize, 1 << 30} {
		if got := printed(reshaped(t, size, program)); got != want {
			t.Errorf("with pieces of %d bytes it prints\n%s\nand not\n%s", size, got, want)
		}
	}
}

func bodiesOf(program []byte) (bodies [][]byte) {
	for r := (&reader{program[len(header):]}); len(r.rest) > 0; {
		if id, content := r.byte(), (&reader{r.sized()}); id == codeSection {
			for range content.number() {
				bodies = append(bodies, content.sized())
			}
		}
	}
	return bodies
}

// A new release of Go that wrote another shape would leave the app right, but slow to start.
func TestTheCompilersFunctionsAreKnownAndTheLongOnesCut(t *testing.T) {
	program := compiledMazes(t)
	all, unknown := 0, 0
	for _, body := range bodiesOf(program) {
		all += len(body)
		if _, known := readFunction(body); !known {
			unknown += len(body)
		}
	}
	if unknown > all/50 {
		t.Errorf("%d of %d bytes are in functions of another shape", unknown, all)
	}
	isLong := func(body []byte) bool { return len(body) > 4*pieceSize }
	before, after := slices.ContainsFunc(bodiesOf(program), isLong), slices.ContainsFunc(bodiesOf(reshaped(t, pieceSize, program).Module), isLong)
	if !before || after {
		t.Errorf("there is a long function before: %v; after: %v", before, after)
	}
}

func TestWhatIsNoProgramIsRefused(t *testing.T) {
	for _, content := range []string{"", "<!doctype html>", header} {
		if _, err := Program([]byte(content)); err == nil {
			t.Errorf("%q was taken", content)
		}
	}
}

// A new release of Go that called in another way, or laid out its data otherwise, would leave the app right, but slower to start.
func TestCallsAreShortenedAndMostDataLeavesTheModule(t *testing.T) {
	program := compiledMazes(t)
	parts := reshaped(t, pieceSize, program)
	if before, after := bytes.Count(program, makeRoom), bytes.Count(parts.Module, makeRoom); before == 0 || after > before/5 {
		t.Errorf("of %d long calls, %d are left", before, after)
	}
	if text := []byte("index out of range"); bytes.Contains(parts.Module, text) || !bytes.Contains(parts.Memory, text) {
		t.Error("the constants are still in the module")
	}
	if bytes.Contains(parts.Module, bucketsOf(100)) || bytes.Contains(parts.Memory, bucketsOf(100)) {
		t.Error("the buckets are still there")
	}
}
