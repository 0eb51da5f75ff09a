// What the judges' older GCC allows, and today's compilers do not.
#include <cstdint>
#if __has_include(<bits/allocator.h>)
// From GCC 13 on, this must come before any `#pragma GCC target`.
#include <bits/allocator.h>
#endif
#ifdef __clang__
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#endif
