#include "platform/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace quadrille::platform {
namespace {

std::chrono::nanoseconds to_duration(timespec time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

Descriptor open_to_read(const std::string& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

std::int64_t read_some(Descriptor file, std::span<char> room) {
  return read(file, room.data(), room.size());
}

void close_file(Descriptor file) { close(file); }

bool can_read_at_once(Descriptor file) {
  pollfd request{.fd = file, .events = POLLIN, .revents = 0};
  return poll(&request, 1, 0) > 0;
}

std::optional<std::int64_t> size_of(Descriptor file) {
  struct stat facts{};
  if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  return facts.st_size;
}

std::FILE* create_file(const std::string& path) { return std::fopen(path.c_str(), "wb"); }

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool names_open_output(std::string_view path) {
  return path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/");
}

bool is_plain_name(std::string_view name) {
  using namespace std::literals;
  return !name.empty() && name.find_first_of("/\\\0"sv) == std::string_view::npos;
}

std::optional<std::filesystem::path> real_path(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::path real = std::filesystem::canonical(path, failure);
  return failure ? std::nullopt : std::optional(std::move(real));
}

std::optional<FileVersion> version_of(const std::filesystem::path& path) {
  struct stat facts{};
  if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  return FileVersion{facts.st_ino, facts.st_size, to_duration(facts.st_mtim),
                     to_duration(facts.st_ctim)};
}

}  // namespace quadrille::platform
