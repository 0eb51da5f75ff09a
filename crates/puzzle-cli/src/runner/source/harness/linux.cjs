// The judges run Linux. Many a program reads a file of its own on any other system, or /dev/stdin on all.
if (process.platform !== 'linux') {
  const fs = require('fs');
  const isStdin = (path) => /^\.?\/?dev\/stdin$/.test(path);
  const { readFileSync, createReadStream, openSync } = fs;
  fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
  fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
  fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
  Object.defineProperty(process, 'platform', { value: 'linux' });
}
