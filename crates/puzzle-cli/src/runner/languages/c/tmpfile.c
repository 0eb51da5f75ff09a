/* The C library's tmpfile always writes in /tmp. This one writes in the program's own folder. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

FILE *tmpfile(void) {
    char name[] = "tmpXXXXXX";
    int file = mkstemp(name);
    unlink(name);
    return fdopen(file, "w+");
}
