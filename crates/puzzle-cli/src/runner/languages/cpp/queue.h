// A std::queue that records what goes through it. `runner/source/watched.rs` has the format. It is C++11.
#include <cstdio>
#include <queue>
#include <string>
#include <tuple>

namespace puzzleharness {
using std::string;
struct Line { int number; explicit Line(int number = __builtin_LINE()) : number(number) {} };

// An entry as text. Of the functions that fit it, the one that takes `int` comes first.
struct Text {
    static string list(const string& parts) { return "(" + (parts.empty() ? parts : parts.substr(2)) + ")"; }
    template <class T> static string part(const T& item) { return ", " + of(item, 0); }
    template <std::size_t At, class T> static string from(const T&, long) { return ""; }
    template <std::size_t At, class T, class = typename std::enable_if<(At < std::tuple_size<T>::value)>::type>
    static string from(const T& item, int) { return part(std::get<At>(item)) + from<At + 1>(item, 0); }

    static string of(const string& item, int) { return '"' + item + '"'; }
    template <class A, class B> static string of(const std::pair<A, B>& item, int) { return list(from<0>(item, 0)); }
    template <class... T> static string of(const std::tuple<T...>& item, int) { return list(from<0>(item, 0)); }
    template <class T> static auto of(const T& item, int) -> decltype(std::to_string(+item)) { return std::to_string(+item); }
    template <class T> static auto of(const T& items, int) -> decltype(items.begin(), string()) {
        string parts;
        for (const auto& item : items) parts += part(item);
        return list(parts);
    }
    // The fields of a struct cannot be listed, so it is shown only if it can hold nothing but ints.
    template <class T> static string of(const T& item, long) {
        if (!PUZZLE_FIELDS_ARE_WIDE || alignof(T) != alignof(int) || !std::is_trivially_destructible<T>::value) return "?";
        string parts;
        for (std::size_t at = 0; at < sizeof(T) / sizeof(int); at++) parts += part(((const int*)&item)[at]);
        return list(parts);
    }
};

inline std::FILE* file_for_an_event() {
    static std::FILE* file = std::fopen("puzzle-record", "w");
    static long long events = 0;
    return events++ < PUZZLE_EVENTS ? file : nullptr;
}

template <class T> void record(char sign, Line line, const T& item) {
    if (std::FILE* file = file_for_an_event()) {
        std::fprintf(file, "%c%d %.100s\n", sign, line.number, Text::of(item, 0).c_str());
        std::fflush(file);
    }
}
}

namespace std {
template <class T, class Container = deque<T>> class watched_queue : public queue<T, Container> {
    using Base = queue<T, Container>;
    using Line = puzzleharness::Line;

public:
    watched_queue() {}
    explicit watched_queue(const Container& items, Line line = Line()) { for (const T& item : items) push(item, line); }
    void push(const T& item, Line line = Line()) { puzzleharness::record('+', line, item); Base::push(item); }
    void pop(Line line = Line()) { if (!this->empty()) puzzleharness::record('-', line, this->front()); Base::pop(); }
    // A default argument cannot follow a pack, so `emplace` does not know its line.
    template <class... Parts> void emplace(Parts&&... parts) { push(T(std::forward<Parts>(parts)...), Line(0)); }
};
}
#define queue watched_queue
