// Preloaded into every program of a match, this makes their clocks count the CPU time of their own
// process, so that other work on the machine takes thinking time from neither side.

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const clockid_t used = clock == CLOCK_MONOTONIC ? CLOCK_PROCESS_CPUTIME_ID : clock;
  return static_cast<int>(syscall(SYS_clock_gettime, used, time));
}
