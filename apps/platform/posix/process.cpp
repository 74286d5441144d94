#include "platform/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <thread>

namespace quadrille::platform {

void prepare_streams() {}

int process_id() { return getpid(); }

void on_fatal_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ}) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void remove_while_dying(const char* path) { unlink(path); }

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void fill_with_random(std::span<char> bytes) {
  if (getentropy(bytes.data(), bytes.size()) != 0) throw std::runtime_error("no random numbers");
}

bool open_in_browser(const std::string& url) {
  // The browser outlives the server, so it must neither share its Ctrl+C nor keep its port.
  posix_spawnattr_t session{};
  posix_spawnattr_init(&session);
  posix_spawnattr_setflags(&session, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t files{};
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  for (const auto& open : std::filesystem::directory_iterator("/proc/self/fd")) {
    const int file = std::stoi(open.path().filename());
    if (file > STDERR_FILENO) posix_spawn_file_actions_addclose(&files, file);
  }

  std::string program = "xdg-open";
  std::string address = url;
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  pid_t child = 0;
  const bool has_started =
      posix_spawnp(&child, program.c_str(), &files, &session, arguments.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&session);
  if (has_started) std::thread(waitpid, child, nullptr, 0).detach();
  return has_started;
}

}  // namespace quadrille::platform
