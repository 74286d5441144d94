#include "platform/folders.h"

#include <cstdlib>

namespace quadrille::platform {
namespace {

namespace fs = std::filesystem;

// By the XDG rules.
fs::path users_folder(const char* variable, const char* within_home) {
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen != '\0') return fs::path(chosen) / "quadrille";
  const char* const home = std::getenv("HOME");
  return home != nullptr && *home != '\0' ? fs::path(home) / within_home / "quadrille" : "";
}

}  // namespace

fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

fs::path data_folder() {
  const fs::path folder = users_folder("XDG_DATA_HOME", ".local/share");
  return folder.empty() ? "./.local/share/quadrille" : folder;
}

fs::path cache_folder() { return users_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace quadrille::platform
