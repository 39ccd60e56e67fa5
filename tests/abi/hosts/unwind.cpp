// Stops a thread in the middle of the library, by giving it a board that cannot be read. From
// there a backtrace must reach the caller, and cancelling the thread must run its destructors.
#include <execinfo.h>
#include <pthread.h>
#include <signal.h>
#include <sudoku.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>

static void *outer_frame;
static bool traced, destroyed;

struct Guard {
    ~Guard() { destroyed = true; }
};

static void interrupt(int)
{
    void *frames[64];
    void **end = frames + backtrace(frames, 64);
    traced = std::find(frames, end, outer_frame) != end;
    pthread_cancel(pthread_self());
    pthread_testcancel();
}

static void *solve(void *board)
{
    Guard guard;
    outer_frame = __builtin_return_address(0);
    sudoku_find_solutions(nullptr, board, 81, SUDOKU_TEXT, 1, 0, nullptr, nullptr);
    return nullptr;
}

int main()
{
    pthread_t thread;
    signal(SIGSEGV, interrupt);
    pthread_create(&thread, nullptr, solve,
                   mmap(nullptr, 81, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    pthread_join(thread, nullptr);
    std::printf("traced: %d, destroyed: %d\n", traced, destroyed);
    return !(traced && destroyed);
}
