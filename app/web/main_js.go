// Web is the app for a browser's worker. "make web" builds it, with the page that starts it.
package main

import (
	"runtime/debug"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host/web"
	"couillon/app/internal/system/localzone"
	"couillon/app/internal/ui"
	"couillon/app/internal/ui/services"
)

// version is set by the build, from FyneApp.toml.
var version string

func main() {
	localzone.Restore()
	page := web.Open()
	chalk.UseDeviceFonts(web.Fonts{})
	app := ui.Launch(page, services.Options{
		Version: version + " (" + page.Build + ")", DeviceLanguage: page.Language, Browser: newBrowser(page), WebAddress: page.Address, Link: page.Link,
	})
	page.LinkOpened = func(link string) { ui.OpenLink(app, link) }
	page.Post(func() { debug.SetGCPercent(100) }) // worker.js sets it far higher, to launch sooner
	page.Run()
}
