// Package cli is the command line: the subcommands, which need no display, and the flags of the
// window.
//
// [Run] takes the arguments and an [Env], which holds the streams, the clock and the function that
// opens the window. So this package imports no screen, and its tests run whole commands in memory.
//
// A command is an entry in commands. Its define function declares its flags, and returns what to
// run once they are parsed. Its line of help is the translation "cli.does.NAME".
//
// # Conventions
//
//   - Standard output holds only the result, since scripts read it. Whatever was left out or
//     doubted goes to standard error.
//   - A usageError exits with 2 and shows the help. Any other error exits with 1, in the user's
//     language.
//   - Where a screen would ask how to read a file, a command refuses it and lists the flags that
//     answer the question.
//   - JSON that holds names is written in ASCII, which is all that survives Windows PowerShell's
//     redirection. Other programs rely on its shape.
//   - A file is replaced only once all of it is written.
package cli
