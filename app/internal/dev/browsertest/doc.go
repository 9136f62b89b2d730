// Package browsertest runs the web app in real browsers, for its tests and
// benchmarks. Each gets a server on this machine and a profile of its own.
package browsertest
