const [, ...lines] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const jumps = new Map(lines.map((line) => line.split(' ').map(Number)));
const seen = new Set([1]);
let level = [1];
let rolls = 0;
while (!seen.has(100)) {
  const next = [];
  for (const square of level) {
    for (let die = 1; die <= 6 && square + die <= 100; die++) {
      const end = jumps.get(square + die) ?? square + die;
      if (!seen.has(end)) next.push(end);
      seen.add(end);
    }
  }
  level = next;
  rolls++;
}
console.log(rolls);
