// Runs a script afresh, in a new context, for each line of its input. `warm.rs` has the protocol.
// A context has only the few parts of Node.js that solutions use. Touching any other ends this worker.
const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');

const [, , entry, side] = process.argv;
const cannot = () => process.exit(1);
// Any other kind of context lets strict code assign to a name that it never declared.
const PLAIN_GLOBALS = vm.constants?.DONT_CONTEXTIFY ?? cannot();

// This function is run inside each context, so that the objects it makes belong to that run alone.
// It returns what happens in turn: the script runs, its input arrives, its input ends, and its file is written.
function inside({ input, entry, variables, cannot, write, format, exit, resolve, compile }) {
  const only = (known) => new Proxy(known, {
    get: (_, name) => (name in known || typeof name === 'symbol' ? known[name] : cannot()),
    set: cannot,
  });
  const decoded = (options) => (/^(utf-?8|ascii)$/i.test(options.encoding ?? options) ? input : cannot());
  const contents = (options) => (options ? decoded(options) : only({ toString: (options = 'utf8') => decoded(options) }));
  let reader;
  // Two readers of standard input would take the text from each other.
  const readBy = (who) => (reader ??= who) === who || cannot();

  const stream = (who, events, methods) => {
    const listeners = new Map(events.map((name) => [name, []]));
    const on = (name, listener) => (readBy(who), (listeners.get(name) ?? cannot()).push(listener), self);
    const self = only({ on, ...methods });
    return { self, listeners, emit: (name, ...values) => [...listeners.get(name)].forEach((one) => one.apply(self, values)) };
  };
  let encoding, isResumed, isOpen;
  const stdin = stream('events', ['data', 'end'], {
    setEncoding: (name) => ((encoding = name), stdin.self),
    resume: () => (readBy('events'), (isResumed = true), stdin.self),
  });
  const isFlowing = () => isResumed || stdin.listeners.get('data').length > 0;
  const lines = stream('lines', ['line', 'close'], {
    close() { if (isOpen) (isOpen = false), lines.emit('close'); },
    async *[Symbol.asyncIterator]() {
      const all = [];
      await new Promise((done) => this.on('line', (line) => all.push(line)).on('close', done));
      yield* all;
    },
  });

  const output = (name) => only({ write: (text, ...more) => (typeof text === 'string' && !more.length ? write(name, text) : cannot()) });
  const printer = (name) => (...values) => void write(name, `${format(...values)}\n`);
  globalThis.console = only({ log: printer('stdout'), error: printer('stderr') });
  globalThis.global = globalThis;
  globalThis.process = only({ platform: 'linux', env: JSON.parse(variables), exit: (code) => (written ? cannot() : exit(code)), stdin: stdin.self, stdout: output('stdout'), stderr: output('stderr') });
  // HackerRank's template writes its answer in this way. Node.js writes it later, and not at all after an exit.
  let written;
  const answerStream = () => {
    if (written) cannot();
    written = [];
    let isEnded = false;
    const write = (text, ...more) => (typeof text === 'string' && !more.length && !isEnded ? written.push(text) > 0 : cannot());
    return only({ write, end: (...texts) => { if (texts.length) write(...texts); isEnded = true; } });
  };
  const builtIn = new Map(Object.entries({
    fs: only({
      readFileSync: (file, options) => ((file === 0 ? readBy({}) : /^\.?\/?dev\/stdin$/.test(file)) ? contents(options) : cannot()),
      createWriteStream: (file, ...more) => (file && file === process.env.OUTPUT_PATH && !more.length ? answerStream() : cannot()),
      writeFileSync: (file, text) => (!written && file === process.env.OUTPUT_PATH && typeof text === 'string' ? write('answer', text, 'w') : cannot()),
    }),
    readline: only({
      createInterface(options) {
        if (reader || (options !== stdin.self && (options.input !== stdin.self || options.terminal))) cannot();
        return (reader = 'lines'), (isOpen = true), lines.self;
      },
    }),
  }));

  const modules = new Map();
  function load(file) {
    if (modules.has(file)) return modules.get(file).exports;
    const module = new Proxy({ exports: {} }, { get: (known, name) => (name in known ? known[name] : cannot()) });
    modules.set(file, module);
    const require = (name) => builtIn.get(name.replace(/^node:/, '')) ?? load(resolve(name, file));
    require.main = modules.get(entry);
    compile(file).call(module.exports, module.exports, require, module, file, file.replace(/[\\/][^\\/]*$/, ''));
    return module.exports;
  }
  return [
    () => load(entry),
    () => (isOpen ? input.split('\n').slice(0, -1).forEach((line) => lines.emit('line', line)) : isFlowing() && stdin.emit('data', contents(encoding))),
    () => (isOpen ? lines.self.close() : isFlowing() && stdin.emit('end')),
    () => written && write('answer', written.join(''), 'w'),
  ];
}

const INSIDE = new vm.Script(`(${inside})`);
// Running any script lets the context's promises go on.
const PROMISES = new vm.Script('');
const MISSING = {};
const ofAnyContext = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)');
for (const name of Object.getOwnPropertyNames(globalThis)) {
  if (![...ofAnyContext, 'global', 'process'].includes(name)) MISSING[name] = { get: cannot, set: cannot };
}

async function run() {
  // Once it has a code, the program has ended, and nothing more that it does counts.
  let code;
  const context = vm.createContext(PLAIN_GLOBALS, { microtaskMode: 'afterEvaluate' });
  Object.defineProperties(context, MISSING);
  const steps = INSIDE.runInContext(context)({
    input: fs.readFileSync(path.join(side, 'input'), 'utf8'),
    entry,
    variables: JSON.stringify(process.env),
    cannot,
    format: util.format,
    write: (name, text, flag = 'a') => (code ?? fs.writeFileSync(path.join(side, name), text, { flag }), true),
    exit(given = 0) {
      // What any other value does depends on the version of Node.js.
      code ??= Number.isInteger(given) && given >= 0 && given < 256 ? given : cannot();
      throw null;
    },
    resolve(name, from) {
      try { return name.startsWith('.') ? require.resolve(path.resolve(from, '..', name)) : cannot(); } catch { cannot(); }
    },
    compile(file) {
      const text = /\.c?js$/.test(file) ? fs.readFileSync(file, 'utf8') : cannot();
      return vm.compileFunction(text, ['exports', 'require', 'module', '__filename', '__dirname'], { parsingContext: context });
    },
  });
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => { code ??= 1; });
  for (const step of steps) {
    try { if (code === undefined) step(), PROMISES.runInContext(context); } catch { code ??= 1; }
    await new Promise(setImmediate);
  }
  return code ?? 0;
}

(async () => {
  for (fs.writeSync(1, 'ready\n'); fs.readSync(0, Buffer.alloc(1)) > 0;) fs.writeSync(1, `done ${await run()} 0\n`);
})();
