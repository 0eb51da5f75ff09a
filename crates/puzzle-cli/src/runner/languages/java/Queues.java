// These classes hide Java's own, and record what goes through them. `runner/source/watched.rs` has the format.
// Java's other ways to add, see or take an entry call one of these methods.
class LinkedList<E> extends java.util.LinkedList<E> {
    LinkedList() {}
    LinkedList(java.util.Collection<? extends E> items) { addAll(items); }
    private void note(char sign, int at) { if (!isEmpty()) PuzzleHarness.noteAt(sign, this, at, super.get(at)); }
    public boolean add(E item) { return super.add(PuzzleHarness.note('+', this, item)); }
    public void add(int at, E item) { super.add(at, PuzzleHarness.note('+', this, item)); }
    public void addFirst(E item) { super.addFirst(PuzzleHarness.note('+', this, item)); }
    public void addLast(E item) { add(item); }
    public boolean addAll(int at, java.util.Collection<? extends E> items) { return super.addAll(at, PuzzleHarness.noteAll(this, items)); }
    public E get(int at) { if (at == 0) note('?', 0); return super.get(at); }
    public E getFirst() { note('?', 0); return super.getFirst(); }
    public E peek() { return peekFirst(); }
    public E peekFirst() { note('?', 0); return super.peekFirst(); }
    public E poll() { return pollFirst(); }
    public E pollFirst() { note('-', 0); return super.pollFirst(); }
    public E pollLast() { note('-', size() - 1); return super.pollLast(); }
    public E remove(int at) { note('-', at); return super.remove(at); }
    public boolean remove(Object item) { if (contains(item)) note('-', indexOf(item)); return super.remove(item); }
    public E removeFirst() { note('-', 0); return super.removeFirst(); }
    public E removeLast() { note('-', size() - 1); return super.removeLast(); }
}

class ArrayDeque<E> extends java.util.ArrayDeque<E> {
    ArrayDeque() {}
    ArrayDeque(int room) {}
    ArrayDeque(java.util.Collection<? extends E> items) { addAll(items); }
    private void note(char sign) { if (!isEmpty()) PuzzleHarness.note(sign, this, super.peekFirst()); }
    public void addFirst(E item) { super.addFirst(PuzzleHarness.note('+', this, item)); }
    public void addLast(E item) { super.addLast(PuzzleHarness.note('+', this, item)); }
    public E getFirst() { note('?'); return super.getFirst(); }
    public E peekFirst() { note('?'); return super.peekFirst(); }
    public E pollFirst() { note('-'); return super.pollFirst(); }
    public E pollLast() { if (!isEmpty()) PuzzleHarness.noteAt('-', this, size() - 1, peekLast()); return super.pollLast(); }
    public boolean remove(Object item) { if (contains(item)) PuzzleHarness.noteAt('-', this, item.equals(super.peekFirst()) ? 0 : 1, item); return super.remove(item); }
}

class ArrayList<E> extends java.util.ArrayList<E> {
    ArrayList() {}
    ArrayList(int room) {}
    ArrayList(java.util.Collection<? extends E> items) { addAll(items); }
    public boolean add(E item) { return super.add(PuzzleHarness.note('+', this, item)); }
    public void add(int at, E item) { super.add(at, PuzzleHarness.note('+', this, item)); }
    public boolean addAll(java.util.Collection<? extends E> items) { return super.addAll(PuzzleHarness.noteAll(this, items)); }
    public E get(int at) { return at == 0 ? PuzzleHarness.note('?', this, super.get(0)) : super.get(at); }
    public E remove(int at) { PuzzleHarness.noteAt('-', this, at, super.get(at)); return super.remove(at); }
    public boolean remove(Object item) { if (contains(item)) PuzzleHarness.noteAt('-', this, indexOf(item), item); return super.remove(item); }
    public E removeFirst() { return remove(0); }
}

class PuzzleHarness {
    static long room = PUZZLE_ROOM;
    static java.io.PrintStream file;
    static final java.util.regex.Pattern NOT_THE_USERS = java.util.regex.Pattern.compile("java\\..*|(.*\\.)?(LinkedList|ArrayDeque|ArrayList|PuzzleHarness)");

    static <C extends java.util.Collection<?>> C noteAll(java.util.Collection<?> queue, C items) {
        for (Object item : items) note('+', queue, item);
        return items;
    }

    static void noteAt(char sign, java.util.Collection<?> queue, int at, Object item) { note(at == 0 ? sign : '<', queue, item); }

    static <E> E note(char sign, java.util.Collection<?> queue, E item) {
        if (room < 0) return item;
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int caller = 0;
        while (NOT_THE_USERS.matcher(frames[caller].getClassName()).matches()) caller++;
        java.lang.String name = frames[caller].getFileName(), entry = show(item, 3);
        java.lang.String event = sign + (queue instanceof ArrayList ? " list " : " queue ") + System.identityHashCode(queue)
            + " " + queue.size() + " " + frames[caller].getLineNumber() + " " + ("PUZZLE_FILE".equals(name) ? "" : name)
            + "\t" + entry.substring(0, java.lang.Math.min(entry.length(), 100)) + "\n";
        try {
            if (file == null) file = new java.io.PrintStream("puzzle-record", "UTF-8");
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
        file.print(event);
        room -= event.length();
        return item;
    }

    static java.lang.String show(Object item, int depth) {
        if (item == null || item instanceof Number || item instanceof Boolean || item instanceof Enum) return "" + item;
        if (item instanceof CharSequence || item instanceof Character) return "\"" + item + "\"";
        if (depth == 0) return "...";
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (item instanceof Iterable) ((Iterable<?>) item).forEach(parts::add);
        else if (item instanceof java.util.Map.Entry) parts = java.util.Arrays.asList(((java.util.Map.Entry<?, ?>) item).getKey(), ((java.util.Map.Entry<?, ?>) item).getValue());
        else if (item.getClass().isArray()) for (int at = 0; at < java.lang.reflect.Array.getLength(item); at++) parts.add(java.lang.reflect.Array.get(item, at));
        else try {
            addFields(item, item.getClass(), parts);
        } catch (IllegalAccessException | RuntimeException closed) {
            // Java's own classes keep their fields closed.
            return "?";
        }
        java.util.StringJoiner text = new java.util.StringJoiner(", ", "(", ")");
        for (Object part : parts) text.add(show(part, depth - 1));
        return text.toString();
    }

    /** The inherited fields come first. */
    static void addFields(Object item, Class<?> type, java.util.List<Object> parts) throws IllegalAccessException {
        if (type.getSuperclass() != null) addFields(item, type.getSuperclass(), parts);
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            parts.add(field.get(item));
        }
    }
}
