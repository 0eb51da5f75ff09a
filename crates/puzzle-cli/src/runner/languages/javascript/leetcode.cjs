const fs = require('fs');

// LeetCode has these classes at hand. A solution's own take precedence.
// They have the public methods of datastructures-js. An array is quick enough for 400 squares.
class Line {
  constructor(items = []) { this._items = [...items]; }
  static fromArray(items) { return new this(items); }
  front() { return this._items[0] ?? null; }
  back() { return this._items[this.size() - 1] ?? null; }
  size() { return this._items.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this._items]; }
  contains(wanted) { return this._items.some(typeof wanted === 'function' ? wanted : (item) => item === wanted); }
  clear() { this._items = []; }
  clone() { return new this.constructor(this._items); }
}

globalThis.Queue = class Queue extends Line {
  enqueue(item) { this._items.push(item); return this; }
  dequeue() { return this._items.shift() ?? null; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
};

globalThis.Deque = class Deque extends Line {
  pushFront(item) { this._items.unshift(item); return this; }
  pushBack(item) { this._items.push(item); return this; }
  popFront() { return this._items.shift() ?? null; }
  popBack() { return this._items.pop() ?? null; }
};

globalThis.PriorityQueue = class PriorityQueue extends globalThis.Queue {
  #compare;
  constructor(compare, items = []) {
    super();
    this.#compare = compare.compare ?? compare;
    items.forEach((item) => this.enqueue(item));
  }
  static fromArray(items, order) { return new this(order, items); }
  enqueue(item) {
    const after = this._items.findIndex((other) => this.#compare(other, item) > 0);
    this._items.splice(after < 0 ? this.size() : after, 0, item);
    return this;
  }
  fix() { this._items.sort(this.#compare); return this; }
  remove(test) {
    const removed = this._items.filter(test);
    this._items = this._items.filter((item) => !test(item));
    return removed;
  }
  *[Symbol.iterator]() { while (!this.isEmpty()) yield this.dequeue(); }
};
const ordered = (sign) => class extends globalThis.PriorityQueue {
  constructor(key, items) {
    const of = typeof key === 'function' ? key : (item) => item;
    super(key?.compare ?? ((one, other) => sign * ((of(one) > of(other)) - (of(one) < of(other)))), items);
  }
};
globalThis.MinPriorityQueue = ordered(1);
globalThis.MaxPriorityQueue = ordered(-1);

// A name that LeetCode has at hand too, and that is looked for only if the solution uses it.
const atHand = (name, get) => Object.defineProperty(globalThis, name, {
  configurable: true,
  get,
  set: (value) => Object.defineProperty(globalThis, name, { value, writable: true }),
});
atHand('_', () => require('lodash'));
const LACKING = 'Stack Heap MinHeap MaxHeap EnhancedSet LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode '
  + 'BinarySearchTree BinarySearchTreeNode AvlTree AvlTreeNode Trie TrieNode Graph DirectedGraph ListNode TreeNode';
// `mod.rs` looks for these words.
for (const name of LACKING.split(' ')) atHand(name, () => { throw new Error(['puzzle', 'lacks', name].join(' ')); });

// Opening it afresh leaves the input for any lines of the solution's own.
const text = fs.readFileSync('/dev/stdin', 'utf8');
globalThis.puzzleHarness = (solve) => {
  let answers = '';
  for (const line of text.trim().split('\n')) {
    answers += `${solve(JSON.parse(line))}\n`;
    fs.writeFileSync(process.env.OUTPUT_PATH, answers);
  }
};

if ('PUZZLE_FILE'.endsWith('.mjs')) import('./PUZZLE_FILE');
else require('./PUZZLE_FILE');
