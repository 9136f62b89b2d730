//go:build js || browser

// Package browsersql is SQLite for a browser, which has no cgo and one thread:
// ncruces' driver on the files of [disk.Blocks].
package browsersql

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"net/url"

	sqlite "github.com/ncruces/go-sqlite3/driver"

	"couillon/app/internal/system/disk"
)

// Open opens a database, or a temporary one if path is empty. The options are those of ncruces' driver.
func Open(path, options string) *sql.DB { return sql.OpenDB(connector(Address(path, options))) }

// Address is the URI of a database.
func Address(path, options string) string {
	// With its default format, the driver reads any text that looks like a time as one.
	return "file:" + (&url.URL{Path: path}).EscapedPath() + "?vfs=" + vfsName + "&_timefmt=sqlite&" + options
}

// connector is the address to connect to.
type connector string

func (connector) Driver() driver.Driver { return &sqlite.SQLite{} }

func (address connector) Connect(context.Context) (driver.Conn, error) {
	opened, err := address.Driver().Open(string(address))
	if err != nil {
		return nil, err
	}
	return &conn{driverConn: opened.(driverConn), idle: map[string]*statement{}}, nil
}

type driverConn interface {
	sqlite.Conn
	driver.Validator
	driver.ExecerContext
}

// conn is a connection that keeps its statements, which ncruces' driver would compile again at each use.
type conn struct {
	driverConn
	idle map[string]*statement // by their SQL
}

// mostIdle is well over the number of statements that a deal or an import runs.
const mostIdle = 64

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	return c.driverConn.ExecContext(yielding{ctx}, query, args)
}

func (c *conn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if kept := c.idle[query]; kept != nil {
		delete(c.idle, query)
		return kept, nil
	}
	prepared, err := c.driverConn.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return &statement{prepared.(driverStatement), c, query}, nil
}

func (c *conn) closeIdle() {
	for _, s := range c.idle {
		_ = s.driverStatement.Close() // it can only repeat the error of its last run
	}
	clear(c.idle)
}

func (c *conn) Close() error {
	c.closeIdle()
	return c.driverConn.Close()
}

type driverStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
	driver.NamedValueChecker
}

type statement struct {
	driverStatement
	conn  *conn
	query string
}

func (s *statement) ExecContext(ctx context.Context, args []driver.NamedValue) (driver.Result, error) {
	return s.driverStatement.ExecContext(yielding{ctx}, args)
}

func (s *statement) QueryContext(ctx context.Context, args []driver.NamedValue) (driver.Rows, error) {
	return s.driverStatement.QueryContext(yielding{ctx}, args)
}

// Close keeps the statement for its next use.
func (s *statement) Close() error {
	if s.conn.idle[s.query] != nil {
		return s.driverStatement.Close()
	}
	if len(s.conn.idle) >= mostIdle {
		s.conn.closeIdle()
	}
	s.conn.idle[s.query] = s
	return nil
}

// yielding lets the rest of the program run during long work. The driver asks
// its context for an error before each row, and every thousand steps in between.
type yielding struct{ context.Context }

func (y yielding) Err() error {
	disk.Blocks.Yield()
	return y.Context.Err()
}
