// A std::queue that records what goes through it. `runner/source/watched.rs` has the format. It is C++11.
#include <cstdio>
#include <queue>
#include <string>
#include <tuple>

namespace puzzleharness {
using std::string;
struct Line {
    int number;
    const char* file;
    explicit Line(int number = __builtin_LINE(), const char* file = __builtin_FILE()) : number(number), file(file) {}
};

// How many fields a struct seems to have. If that is wrong, the compiler refuses to take it apart.
struct Any { template <class T> operator T() const; };
template <int N> using Count = std::integral_constant<int, N>;
template <class T, class = void, class... Given> struct InBraces : Count<int(sizeof...(Given)) - 1> {};
template <class T, class... Given>
struct InBraces<T, decltype(void(T{Given()...})), Given...> : InBraces<T, void, Given..., Any> {};
template <class T, bool = __is_aggregate(T)> struct Fields : InBraces<T> {};
template <class T> struct Fields<T, false> : Count<std::is_class<T>::value ? sizeof(T) / sizeof(int) : 0> {};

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
    template <class T> static string of(const T& item, long) { return fields(item, Count<Fields<T>::value>()); }

    template <class T, class Number> static string fields(const T&, Number) { return "?"; }
#ifdef PUZZLE_SHOWS_FIELDS
    static string parts() { return ""; }
    template <class T, class... More> static string parts(const T& item, const More&... more) { return part(item) + parts(more...); }
    // GCC and Clang allow such a binding in every standard.
#define PUZZLE_FIELDS(N, ...) \
    template <class T> static string fields(const T& item, Count<N>) { const auto& [__VA_ARGS__] = item; return list(parts(__VA_ARGS__)); }
    PUZZLE_FIELDS(1, a)
    PUZZLE_FIELDS(2, a, b)
    PUZZLE_FIELDS(3, a, b, c)
    PUZZLE_FIELDS(4, a, b, c, d)
    PUZZLE_FIELDS(5, a, b, c, d, e)
    PUZZLE_FIELDS(6, a, b, c, d, e, f)
    PUZZLE_FIELDS(7, a, b, c, d, e, f, g)
#endif
};

// This is shared by all of the program's files.
struct Record {
    std::FILE* file = std::fopen("puzzle-record", "w");
    long long room = PUZZLE_ROOM;
    static Record& get() { static Record record; return record; }
};

template <class Queue, class T> void record(char sign, const Queue& queue, Line line, const T& item) {
    Record& record = Record::get();
    if (record.room < 0) return;
    string file = line.file;
    file.erase(0, file.find_last_of("/\\") + 1);
    record.room -= std::fprintf(record.file, "%c queue %u %u %d %s\t%.100s\n", sign, unsigned(std::size_t(&queue)),
        unsigned(queue.size()), line.number, file == "PUZZLE_FILE" ? "" : file.c_str(), Text::of(item, 0).c_str());
    std::fflush(record.file);
}
}

namespace std {
template <class T, class Container = deque<T>> class watched_queue : public queue<T, Container> {
    using Base = queue<T, Container>;
    using Line = puzzleharness::Line;
    void record_the_first(char sign, Line line) const { if (!this->empty()) puzzleharness::record(sign, *this, line, Base::front()); }

public:
    watched_queue() {}
    explicit watched_queue(const Container& items, Line line = Line()) { for (const T& item : items) push(item, line); }
    void push(const T& item, Line line = Line()) { puzzleharness::record('+', *this, line, item); Base::push(item); }
    T& front(Line line = Line()) { record_the_first('?', line); return Base::front(); }
    const T& front(Line line = Line()) const { record_the_first('?', line); return Base::front(); }
    void pop(Line line = Line()) { record_the_first('-', line); Base::pop(); }
    // A default argument cannot follow a pack, so `emplace` does not know its line.
    template <class... Parts> void emplace(Parts&&... parts) { push(T(std::forward<Parts>(parts)...), Line(0)); }
};
}
#define queue watched_queue
