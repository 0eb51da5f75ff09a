void main() {
    Map<Integer, Integer> jumps = new HashMap<>();
    int count = Arrays.stream(numbers()).sum();
    for (int read = 0; read < count; read++) {
        int[] jump = numbers();
        jumps.put(jump[0], jump[1]);
    }
    Map<Integer, Integer> rolls = new HashMap<>(Map.of(1, 0));
    Queue<Integer> queue = new ArrayDeque<>(List.of(1));
    while (!queue.isEmpty()) {
        int from = queue.poll();
        for (int landed = from + 1; landed <= from + 6 && landed <= 100; landed++) {
            int to = jumps.getOrDefault(landed, landed);
            if (rolls.putIfAbsent(to, rolls.get(from) + 1) == null) queue.add(to);
        }
    }
    IO.println(rolls.get(100));
}

int[] numbers() {
    return Arrays.stream(IO.readln().split(" ")).mapToInt(Integer::parseInt).toArray();
}
