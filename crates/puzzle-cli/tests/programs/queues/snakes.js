// Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
lines.shift();
const jump = new Map(), seen = [];
while (lines.length) jump.set(...lines.shift().split(' ').map(Number));
for (let square = 0; square <= 100; square++) seen.push(square === 1);
let q = [[1, 0]], next = [], answer;
while (q.length) {
  for (let left = 1; left > 0; left--) {
    const [at, rolls] = q.shift();
    console.error(`took (${at}, ${rolls})`);
    if (at === 100) answer = rolls;
    for (let landed = at + 1; landed <= Math.min(at + 6, 100); landed++) {
      const to = jump.get(landed) ?? landed;
      if (seen[to]) continue;
      seen[to] = true;
      console.error(`added (${to}, ${rolls + 1})`);
      q.push([to, rolls + 1]);
    }
    // End of the entry.
  }
  // End of the level.
}
console.log(answer * answer);
