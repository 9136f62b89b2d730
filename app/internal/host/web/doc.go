// Package web is the host in a browser. It runs in a worker and draws on an
// OffscreenCanvas. The page, whose scripts are in the folder web at the root,
// sends it the user's input and keeps a real element over each control.
package web
