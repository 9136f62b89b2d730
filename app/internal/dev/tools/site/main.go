// Site builds the web app into the folder that it is given. Run it from the repository's root.
package main

import (
	"log"
	"os"

	"couillon/app/internal/dev/site"
)

func main() {
	files, err := site.Build(".")
	if err == nil {
		files, err = files.Published()
	}
	if err == nil {
		err = files.Write(os.Args[1])
	}
	if err != nil {
		log.Fatal(err)
	}
}
