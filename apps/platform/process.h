#pragma once

#include <span>
#include <string>

namespace quadrille::platform {

// Makes the standard streams pass UTF-8 unchanged. To be called first.
void prepare_streams();

[[nodiscard]] int process_id();

// `handler` may only read atomics, and call `remove_while_dying` and `die_of`.
void on_fatal_signals(void (*handler)(int signal));
void remove_while_dying(const char* path);
void die_of(int signal);

// A write to a closed pipe, or past a limit on file size, then fails like any other.
void survive_failed_writes();

// Fit for secrets. Throws if the system has none to give.
void fill_with_random(std::span<char> bytes);

// Does not wait for the browser. False if it is known at once that there is none.
[[nodiscard]] bool open_in_browser(const std::string& url);

}  // namespace quadrille::platform
