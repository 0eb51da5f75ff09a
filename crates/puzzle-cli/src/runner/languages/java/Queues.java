// These classes hide Java's own, and record what goes through them. `runner/source/watched.rs` has the format.
// Java's other ways to add or take an entry call one of these methods.
class LinkedList<E> extends java.util.LinkedList<E> {
    LinkedList() {}
    LinkedList(java.util.Collection<? extends E> items) { addAll(items); }
    public boolean add(E item) { return super.add(PuzzleHarness.added(item)); }
    public void add(int at, E item) { super.add(at, PuzzleHarness.added(item)); }
    public void addFirst(E item) { super.addFirst(PuzzleHarness.added(item)); }
    public void addLast(E item) { add(item); }
    public boolean addAll(int at, java.util.Collection<? extends E> items) { items.forEach(PuzzleHarness::added); return super.addAll(at, items); }
    public E poll() { return pollFirst(); }
    public E pollFirst() { return PuzzleHarness.taken(super.pollFirst()); }
    public E pollLast() { return PuzzleHarness.taken(super.pollLast()); }
    public E remove(int at) { return PuzzleHarness.taken(super.remove(at)); }
    public E removeFirst() { return PuzzleHarness.taken(super.removeFirst()); }
    public E removeLast() { return PuzzleHarness.taken(super.removeLast()); }
}

class ArrayDeque<E> extends java.util.ArrayDeque<E> {
    ArrayDeque() {}
    ArrayDeque(int room) {}
    ArrayDeque(java.util.Collection<? extends E> items) { addAll(items); }
    public void addFirst(E item) { super.addFirst(PuzzleHarness.added(item)); }
    public void addLast(E item) { super.addLast(PuzzleHarness.added(item)); }
    public E pollFirst() { return PuzzleHarness.taken(super.pollFirst()); }
    public E pollLast() { return PuzzleHarness.taken(super.pollLast()); }
}

class PuzzleHarness {
    static long events;
    static java.io.PrintStream file;

    static <E> E added(E item) { return record('+', item); }
    static <E> E taken(E item) { return item == null ? null : record('-', item); }

    static <E> E record(char sign, E item) {
        if (events++ >= PUZZLE_EVENTS) return item;
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int caller = 0;
        while (frames[caller].getClassName().matches("java\\..*|(.*\\.)?(LinkedList|ArrayDeque|PuzzleHarness)")) caller++;
        int line = "PUZZLE_FILE".equals(frames[caller].getFileName()) ? frames[caller].getLineNumber() : 0;
        try {
            if (file == null) file = new java.io.PrintStream("puzzle-record", "UTF-8");
            file.print(java.lang.String.format("%c%d %.100s\n", sign, line, show(item, 3)));
        } catch (java.io.IOException | IllegalAccessException error) {
            throw new Error(error);
        }
        return item;
    }

    static java.lang.String show(Object item, int depth) throws IllegalAccessException {
        if (item == null || item instanceof Number || item instanceof Boolean || item instanceof Enum) return "" + item;
        if (item instanceof CharSequence || item instanceof Character) return "\"" + item + "\"";
        if (depth == 0) return "...";
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (item instanceof Iterable) ((Iterable<?>) item).forEach(parts::add);
        else if (item instanceof java.util.Map.Entry) parts = java.util.Arrays.asList(((java.util.Map.Entry<?, ?>) item).getKey(), ((java.util.Map.Entry<?, ?>) item).getValue());
        else if (item.getClass().isArray()) for (int at = 0; at < java.lang.reflect.Array.getLength(item); at++) parts.add(java.lang.reflect.Array.get(item, at));
        else for (java.lang.reflect.Field field : item.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            // Java's own classes keep their fields closed.
            if (!field.trySetAccessible()) return "?";
            parts.add(field.get(item));
        }
        java.util.StringJoiner text = new java.util.StringJoiner(", ", "(", ")");
        for (Object part : parts) text.add(show(part, depth - 1));
        return text.toString();
    }
}
