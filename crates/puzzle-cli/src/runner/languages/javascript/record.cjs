// Records what goes through the program's arrays. `runner/source/watched.rs` has the format.
const { openSync, writeSync } = require('fs');
const { basename } = require('path');
const { push, unshift, shift, pop, slice, splice } = Array.prototype;
const file = openSync('puzzle-record', 'w');
const numbers = new Map();
let room = PUZZLE_ROOM;
let isRecording = false;

const show = (item, depth) => {
  if (item === null || typeof item !== 'object') return typeof item === 'string' ? JSON.stringify(item) : String(item);
  return depth ? `(${Object.values(item).map((part) => show(part, depth - 1)).join(', ')})` : '...';
};

// The nearest call that is not in a harness.
const caller = () => {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  const frames = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  return frames.find((frame) => !frame.getFileName()?.includes('puzzleharness'));
};

const record = (sign, array, items) => {
  if (room < 0 || isRecording || !Array.isArray(array) || !items.length) return;
  isRecording = true;
  const frame = caller();
  const path = frame?.getFileName() ?? 'node:';
  if (!path.startsWith('node:') && !path.includes('node_modules')) {
    if (!numbers.has(array)) numbers.set(array, numbers.size);
    const place = `${frame.getLineNumber()} ${basename(path).replace('PUZZLE_FILE', '')}`;
    for (const item of items) {
      room -= writeSync(file, `${sign} list ${numbers.get(array)} ${array.length} ${place}\t${show(item, 3).slice(0, 100)}\n`);
    }
  }
  isRecording = false;
};

const first = (array) => (Array.isArray(array) ? slice.call(array, 0, 1) : []);
Object.assign(Array.prototype, {
  push(...items) { record('+', this, items); return push.apply(this, items); },
  unshift(...items) { record('+', this, items); return unshift.apply(this, items); },
  shift() { record('-', this, first(this)); return shift.call(this); },
  pop() { record(this.length === 1 ? '-' : '<', this, slice.call(this, -1)); return pop.call(this); },
  // `q = q.slice(1)` takes the first entry too, and the new array goes on as the same queue.
  slice(...args) {
    const rest = slice.apply(this, args);
    if (args.length !== 1 || args[0] !== 1 || room < 0) return rest;
    record('-', this, first(this));
    if (numbers.has(this)) numbers.set(rest, numbers.get(this));
    return rest;
  },
  splice(...args) {
    if (args[1] === 1) record(args[0] === 0 ? '-' : '<', this, first(slice.call(this, args[0])));
    record('+', this, args.slice(2));
    return splice.apply(this, args);
  },
});

// In the watched copy, `q[0]` is written as `q.puzzleFirst`.
Object.defineProperty(Object.prototype, 'puzzleFirst', {
  get() { record('?', this, first(this)); return this[0]; },
  set(item) { this[0] = item; },
});

// The script becomes the main module, as if Node.js had started it.
process.argv.splice(1, 1);
require('module').runMain();
