// Package disk is the files of the data folder: the system's, or in a browser, those of a blockfs.
// Code that uses the data folder calls this package and never os, which has no files in a browser.
// What it shares with package os means the same here.
//
// The build tag "browser" chooses the browser's files and SQLite on any system, so that the store's
// tests can run on them with the blocks in memory.
package disk
