// Linked into the sanitized build. When asked to, it prints the program's stack every few milliseconds.
#if __has_include(<sanitizer/common_interface_defs.h>) && __has_include(<sys/time.h>)
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static void wait_for(int microseconds) {
    struct itimerval once = {{0, 0}, {0, microseconds}};
    setitimer(ITIMER_REAL, &once, 0);
}

static void sample(int number) {
    static const char heading[] = "\nTimeout (\n";
    if (write(2, heading, sizeof heading - 1) > 0) __sanitizer_print_stack_trace();
    wait_for(2000);
}

__attribute__((constructor)) static void begin(void) {
    if (!getenv("PUZZLE_SAMPLES")) return;
    signal(SIGALRM, sample);
    wait_for(50000);
}
#endif
