// Runs a Go test program, with the arguments in this script's address, and tells the server what it prints.
"use strict";
importScripts("/wasm_exec.js");

function ask(method, address, body) {
  const request = new XMLHttpRequest();
  request.open(method, address, false);
  request.responseType = "arraybuffer";
  request.send(body);
  return request;
}

// Just enough of a file system to print, and to read the fixtures. A folder is served as a list of names.
const opened = [null, null, null];
const describe = (file) => new Proxy({ isDirectory: () => file.isFolder, size: file.bytes.length, mode: file.isFolder ? 0o40555 : 0o100444 },
  { get: (known, field) => known[field] ?? 0 });
function fetchFile(path, done, use) {
  const request = ask("GET", "/file?path=" + encodeURIComponent(path));
  if (request.status !== 200) {
    done({ code: "ENOENT" });
    return;
  }
  done(null, use({ bytes: new Uint8Array(request.response), at: 0, isFolder: request.getResponseHeader("Folder") !== null }));
}
Object.assign(globalThis.fs, {
  writeSync(fd, bytes) {
    ask("POST", "/print", bytes.slice());
    return bytes.length;
  },
  open: (path, flags, mode, done) => fetchFile(path, done, (file) => opened.push(file) - 1),
  stat: (path, done) => fetchFile(path, done, describe),
  lstat: (path, done) => fetchFile(path, done, describe),
  readdir: (path, done) => fetchFile(path, done, (folder) => JSON.parse(new TextDecoder().decode(folder.bytes))),
  fstat: (fd, done) => done(null, describe(opened[fd])),
  close: (fd, done) => done(null),
  read(fd, into, offset, length, position, done) {
    const file = opened[fd];
    const bytes = file.bytes.subarray(file.at, file.at + length);
    into.set(bytes, offset);
    file.at += bytes.length;
    done(null, bytes.length);
  },
});

const go = new globalThis.Go();
go.argv = ["test", ...new URL(location).searchParams.getAll("arg")];
go.exit = (code) => ask("POST", "/exit", String(code));
self.onerror = (error) => ask("POST", "/exit", String(error));
WebAssembly.instantiateStreaming(fetch("/test.wasm"), go.importObject).then(({ instance }) => {
  new Uint8Array(instance.exports.mem.buffer).set(new Uint8Array(ask("GET", "/memory").response));
  return go.run(instance);
}).catch(self.onerror);
