package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"couillon/app/internal/words"
)

// policy is the Content-Security-Policy. Nothing can be loaded from, or sent to, any other host.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
	"style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// pageLanguage is what the page says by itself, before the program runs or when it cannot.
type pageLanguage struct {
	Code  string
	Words map[string]string
}

// pageContent is what the page's template is filled with.
type pageContent struct {
	Languages                           []pageLanguage
	Description, Address, Build, Policy string
	// The scripts and styles stand in the page, since each request holds up the launch.
	HomeScreen, Boot, Main template.JS
	Style                  template.CSS
}

// fillPage comes last, since the page names the build by all the other files.
func (f Files) fillPage(root, address string) error {
	homeScreen, homeScreenErr := readSource(root, "home-screen.js")
	boot, bootErr := readSource(root, "boot.js")
	style, styleErr := readSource(root, "style.css")
	main, mainErr := withImports(filepath.Join(root, "web", "page.js"))
	page, pageErr := template.New(Page).Parse(string(f[Page]))
	if err := errors.Join(homeScreenErr, bootErr, styleErr, mainErr, pageErr); err != nil {
		return err
	}
	content := pageContent{
		Address: address, HomeScreen: template.JS(homeScreen), Boot: template.JS(boot), Main: template.JS(main), Style: template.CSS(style),
		Policy: strings.NewReplacer("script-src", "script-src"+allowing(homeScreen, boot, main), "style-src", "style-src"+allowing(style)).Replace(policy),
	}
	content.Languages, content.Description = pageWords()
	build := sha256.Sum256(append(f.sum(), content.Policy...)) // the policy stands for the scripts and styles
	content.Build = hex.EncodeToString(build[:4])
	var filled bytes.Buffer
	err := page.Execute(&filled, content)
	f[Page] = filled.Bytes()
	return err
}

func pageWords() (languages []pageLanguage, description string) {
	var descriptions []string
	for _, language := range words.Languages {
		say := words.In(language.Code)
		descriptions = append(descriptions, say.T("web.description"))
		languages = append(languages, pageLanguage{language.Code, map[string]string{
			"loading": say.T("web.loading"), "failed": say.T("web.failed"), "tooOld": say.T("web.too-old"),
			"insecure": say.T("web.insecure"), "noScript": say.T("web.no-script"), "retry": say.T("app.retry"),
			"sendLink": say.T("ours.send-link"), "waking": say.T("web.waking"), "choose": say.T("files.choose"), "share": say.T("web.share"), "cancel": say.T("app.cancel"),
			"elsewhere": say.T("web.elsewhere"), "view": say.T("hall.open-paper"), "projector": say.T("hall.open-projector"),
		}})
	}
	return languages, strings.Join(descriptions, " ")
}

// readSource ends lines as a browser does before it checks a text against the policy.
func readSource(root, name string) (string, error) {
	content, err := os.ReadFile(filepath.Join(root, "web", name))
	return strings.ReplaceAll(string(content), "\r\n", "\n"), err
}

// allowing is the part of a policy that admits just these texts.
func allowing(texts ...string) (sources string) {
	for _, text := range texts {
		sum := sha256.Sum256([]byte(text))
		sources += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return sources
}

// withImports joins a module and those that it imports into a plain script, which unlike a module runs before the page is first drawn.
func withImports(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	built := api.Build(api.BuildOptions{
		AbsWorkingDir: filepath.Dir(path), EntryPoints: []string{path}, Bundle: true, Format: api.FormatIIFE, Banner: map[string]string{"js": `"use strict";`},
	})
	if len(built.Errors) > 0 {
		return "", fmt.Errorf("join the page's scripts: %s", api.FormatMessages(built.Errors, api.FormatMessagesOptions{}))
	}
	return string(built.OutputFiles[0].Contents), nil
}
