// Package reconcile makes one evening of the copies that several devices have changed. It is pure, and needs no clock.
package reconcile
