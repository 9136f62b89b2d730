// Serve serves a folder to this machine alone: serve FOLDER PORT.
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

func main() {
	listener, err := net.Listen("tcp", "localhost:"+os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Open http://localhost:%s/ in a browser. Ctrl+C stops.\n", os.Args[2])
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(os.Args[1]))))
}
