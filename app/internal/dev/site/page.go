package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"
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

// fillPage comes last, since the page names the build by all the other files.
func (f Files) fillPage(root, address string) error {
	var languages []pageLanguage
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
	page, err := template.New(Page).Parse(string(f[Page]))
	if err != nil {
		return err
	}
	var filled strings.Builder
	err = page.Execute(&filled, struct {
		Languages            []pageLanguage
		Description, Address string
	}{languages, strings.Join(descriptions, " "), address})
	if err != nil {
		return err
	}
	if f[Page], err = inline(filepath.Join(root, "web"), filled.String()); err != nil {
		return err
	}
	f[Page] = bytes.Replace(f[Page], []byte("$BUILD"), hex.AppendEncode(nil, f.sum()[:4]), 1)
	return nil
}

var linked = regexp.MustCompile(`<(script) src="(.+?)"></script>|<link rel="(style)sheet" href="(.+?)">`)

// inline puts into the page the scripts and styles that it links to, since each request holds up the launch.
// Its policy allows just those.
func inline(dir, page string) ([]byte, error) {
	allowed := policy
	for _, link := range linked.FindAllStringSubmatch(page, -1) {
		tag, name := link[1]+link[3], link[2]+link[4]
		read := os.ReadFile
		if name == "page.js" {
			read = withImports
		}
		content, err := read(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")) // as the browser does before it checks the sum
		sum := sha256.Sum256(content)
		allowed = strings.Replace(allowed, tag+"-src", tag+"-src 'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'", 1)
		page = strings.Replace(page, link[0], fmt.Sprintf("<%s>%s</%[1]s>", tag, content), 1)
	}
	return []byte(strings.Replace(page, "$POLICY", allowed, 1)), nil
}

// withImports joins a module and those that it imports into a plain script, which unlike a module runs before the page is first drawn.
func withImports(path string) ([]byte, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	built := api.Build(api.BuildOptions{
		AbsWorkingDir: filepath.Dir(path), EntryPoints: []string{path}, Bundle: true, Format: api.FormatIIFE, Banner: map[string]string{"js": `"use strict";`},
	})
	if len(built.Errors) > 0 {
		return nil, fmt.Errorf("join the page's scripts: %s", api.FormatMessages(built.Errors, api.FormatMessagesOptions{}))
	}
	return built.OutputFiles[0].Contents, nil
}
