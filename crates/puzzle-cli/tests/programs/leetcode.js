/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  const cells = [0, ...board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))];
  const goal = cells.length - 1;
  const seen = new Set([1]);
  const queue = new Queue();
  queue.enqueue([1, 0]);
  while (!queue.isEmpty()) {
    const [cur, moves] = queue.dequeue();
    console.log('at', cur, queue.size());
    if (cur === goal) return moves;
    for (let next = cur + 1; next <= Math.min(cur + 6, goal); next++) {
      const end = cells[next] === -1 ? next : cells[next];
      if (!seen.has(end)) queue.enqueue([end, moves + 1]);
      seen.add(end);
    }
  }
  return -1;
}; // no final newline