package javafx.util;

/** LeetCode has this class at hand, and a JDK does not. A solution's own Pair takes precedence. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
