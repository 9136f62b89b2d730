// Package speed holds the benchmarks that run the built program under Xvfb.
package speed
