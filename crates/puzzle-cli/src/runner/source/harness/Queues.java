// These classes hide Java's own, and report what is queued. `runner/source/watched.rs` has the format.
class LinkedList<E> extends java.util.LinkedList<E> {
    final PuzzleHarness log = new PuzzleHarness();
    LinkedList() {}
    LinkedList(java.util.Collection<? extends E> items) { for (E item : items) add(item); }
    public boolean add(E item) { return super.add(log.note("+", item)); }
    public void addLast(E item) { add(item); }
    public E poll() { return pollFirst(); }
    public E pollFirst() { return log.note("-", super.pollFirst()); }
    public E removeFirst() { return log.note("-", super.removeFirst()); }
}

class ArrayDeque<E> extends java.util.ArrayDeque<E> {
    final PuzzleHarness log = new PuzzleHarness();
    ArrayDeque() {}
    ArrayDeque(int room) {}
    ArrayDeque(java.util.Collection<? extends E> items) { for (E item : items) add(item); }
    public void addLast(E item) { super.addLast(log.note("+", item)); }
    public E pollFirst() { return log.note("-", super.pollFirst()); }
}

class PuzzleHarness {
    static int events, queues;
    final int number = queues++;

    <E> E note(java.lang.String sign, E item) {
        if (item == null || events++ >= 1500) return item;
        int line = 0;
        for (StackTraceElement frame : new Throwable().getStackTrace())
            if (line == 0 && "PUZZLE_FILE".equals(frame.getFileName())) line = frame.getLineNumber();
        System.err.println("\npuzzle-queue " + number + " " + sign + " " + line + numbers(item, 3));
        return item;
    }

    static java.lang.String numbers(Object item, int depth) {
        if (item instanceof Number) return " " + ((Number) item).longValue();
        java.lang.String text = "";
        if (item == null || depth == 0) return text;
        if (item instanceof int[]) for (int part : (int[]) item) text += " " + part;
        if (item instanceof java.util.Map.Entry<?, ?>) item = java.util.Arrays.asList(((java.util.Map.Entry<?, ?>) item).getKey(), ((java.util.Map.Entry<?, ?>) item).getValue());
        if (item instanceof Iterable) for (Object part : (Iterable<?>) item) text += numbers(part, depth - 1);
        // Java's own classes keep their fields closed, and those hold no position.
        for (java.lang.reflect.Field field : item.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            try { if (field.trySetAccessible()) text += numbers(field.get(item), depth - 1); } catch (IllegalAccessException closed) {}
        }
        return text;
    }
}
