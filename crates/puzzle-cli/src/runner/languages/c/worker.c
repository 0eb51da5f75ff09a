// A sanitized program takes long to start, so it starts once and forks for each run. `warm.rs` has the protocol.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void attach(int stream, int side, const char* name, int mode) {
    dup2(openat(side, name, mode, 0600), stream);
}

// This runs before any of the program's own code. With a folder as its argument, it returns only in a child.
__attribute__((constructor(101))) static void serve(int count, char** words) {
    if (count < 2) return;
    const char* folder = words[1];
    int side = open(folder, O_RDONLY), status;
    char request, answer[4096];
    snprintf(answer, sizeof answer, "%s/answer", folder);
    dprintf(1, "ready\n");
    while (read(0, &request, 1) > 0) {
        if (fork() == 0) {
            attach(0, side, "input", O_RDONLY);
            attach(1, side, "stdout", O_WRONLY | O_CREAT);
            attach(2, side, "stderr", O_WRONLY | O_CREAT);
            if (getenv("OUTPUT_PATH")) setenv("OUTPUT_PATH", answer, 1);
            return;
        }
        if (wait(&status) < 0) break;
        dprintf(1, "done %d 0\n", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
    _exit(0);
}
