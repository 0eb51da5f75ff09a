const fs = require('fs');

// LeetCode has these classes at hand. A solution's own take precedence.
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

// A sorted array, with the front at its end. It is quick enough for 400 squares.
globalThis.PriorityQueue = class PriorityQueue {
  #items = [];
  #compare;
  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    items.forEach((item) => this.enqueue(item));
  }
  static fromArray(items, order) { return new this(order, items); }
  enqueue(item) {
    let [low, high] = [0, this.#items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(this.#items[middle], item) > 0) low = middle + 1;
      else high = middle;
    }
    this.#items.splice(low, 0, item);
    return this;
  }
  dequeue() { return this.#items.pop() ?? null; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#items[this.#items.length - 1] ?? null; }
  back() { return this.#items[0] ?? null; }
  size() { return this.#items.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#items = []; }
  contains(test) { return this.#items.some(test); }
  toArray() { return [...this.#items].reverse(); }
};
const ordered = (sign) => class extends globalThis.PriorityQueue {
  constructor(key, items) {
    const of = typeof key === 'function' ? key : (item) => item;
    super(key?.compare ?? ((one, other) => sign * ((of(one) > of(other)) - (of(one) < of(other)))), items);
  }
};
globalThis.MinPriorityQueue = ordered(1);
globalThis.MaxPriorityQueue = ordered(-1);

// LeetCode has lodash at hand too. It is loaded only if the solution uses it.
Object.defineProperty(globalThis, '_', {
  configurable: true,
  get: () => require('lodash'),
  set: (value) => Object.defineProperty(globalThis, '_', { value, writable: true }),
});

// Reading at a position leaves the input for any lines of the solution's own.
const text = Buffer.alloc(fs.fstatSync(0).size);
fs.readSync(0, text, 0, text.length, 0);
globalThis.puzzleHarness = (solve) => fs.writeFileSync(process.env.OUTPUT_PATH, `${solve(JSON.parse(text))}\n`);

if ('PUZZLE_FILE'.endsWith('.mjs')) import('./PUZZLE_FILE');
else require('./PUZZLE_FILE');
