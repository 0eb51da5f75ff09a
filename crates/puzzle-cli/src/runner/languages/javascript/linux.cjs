// The judges run Linux. Many a program reads a file of its own on any other system, or /dev/stdin on all.
if (process.platform !== 'linux') {
  const fs = require('fs');
  const isStdin = (path) => /^\.?\/?dev\/stdin$/.test(path);
  const { readFileSync, createReadStream, openSync } = fs;
  // On Linux, each read of /dev/stdin starts at the beginning.
  const input = Buffer.alloc(fs.fstatSync(0).size);
  if (input.length) fs.readSync(0, input, 0, input.length, 0);
  const decoded = (options) => (options?.encoding ?? (typeof options === 'string' && options));
  fs.readFileSync = (path, options) => {
    if (!isStdin(path) || !input.length) return readFileSync(isStdin(path) ? 0 : path, options);
    return decoded(options) ? input.toString(decoded(options)) : input;
  };
  fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
  fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
  Object.defineProperty(process, 'platform', { value: 'linux' });
}
