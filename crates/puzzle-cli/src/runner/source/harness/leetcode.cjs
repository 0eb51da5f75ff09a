const fs = require('fs');

// LeetCode has this class at hand. A solution's own Queue takes precedence.
globalThis.Queue = class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items[this.#items.length - 1]; }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
};

// Reading at a position leaves the input for any lines of the solution's own.
const text = Buffer.alloc(fs.fstatSync(0).size);
fs.readSync(0, text, 0, text.length, 0);
globalThis.puzzleSolve = (solve) => fs.writeFileSync(process.env.OUTPUT_PATH, `${solve(JSON.parse(text))}\n`);

if ('PUZZLE_FILE'.endsWith('.mjs')) import('./PUZZLE_FILE');
else require('./PUZZLE_FILE');
