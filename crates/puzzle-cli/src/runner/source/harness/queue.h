// A std::queue that reports what is queued. `runner/source/watched.rs` has the format.
#include <array>
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

namespace puzzleharness {
inline int events, queues;
struct Line { int number; explicit Line(int number = __builtin_LINE()) : number(number) {} };

template <class T, class = void> constexpr bool is_tuple = false;
template <class T> constexpr bool is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;

template <class T> void print(const T& item) {
    if constexpr (std::is_integral_v<T>) std::fprintf(stderr, " %lld", (long long)item);
    else if constexpr (is_tuple<T>) std::apply([](auto&... parts) { (print(parts), ...); }, item);
    else if constexpr (std::is_same_v<T, std::vector<int>>) for (int part : item) print(part);
    // The fields of a struct have no names here, so one that is laid out as ints is read as ints.
    else if constexpr (alignof(T) == alignof(int) && std::is_trivially_destructible_v<T>)
        for (std::size_t at = 0; at < sizeof(T) / sizeof(int) && at < 8; at++) print(((const int*)&item)[at]);
}
}

namespace std {
template <class T, class Container = deque<T>> class watched_queue : public queue<T, Container> {
    using Base = queue<T, Container>;
    using Line = puzzleharness::Line;
    int number = puzzleharness::queues++;
    void log(char sign, Line line, const T& item) {
        if (puzzleharness::events++ >= 1500) return;
        fprintf(stderr, "\npuzzle-queue %d %c %d", number, sign, line.number);
        puzzleharness::print(item);
        fprintf(stderr, "\n");
    }

public:
    void push(const T& item, Line line = Line()) { log('+', line, item); Base::push(item); }
    void pop(Line line = Line()) { if (!this->empty()) log('-', line, this->front()); Base::pop(); }
    // A default argument cannot follow a pack, so `emplace` does not know its line.
    template <class... Parts> void emplace(Parts&&... parts) { push(T(std::forward<Parts>(parts)...), Line(0)); }
};
}
#define queue watched_queue
