#include "cli/framework/output.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "core/text.h"

namespace quadrille::cli {
namespace {

namespace fs = std::filesystem;

// What a signal has to clean up: the draft of --out, and that of a cache written meanwhile.
std::array<std::atomic<const char*>, 2> unfinished_drafts;

void replace_unfinished(const char* old_path, const char* new_path) {
  for (auto& slot : unfinished_drafts) {
    if (const char* expected = old_path; slot.compare_exchange_strong(expected, new_path)) return;
  }
}

void remove_drafts_and_die(int signal) {
  for (const char* path : unfinished_drafts) {
    if (path != nullptr) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// A device or pipe cannot be replaced. Nor may a file that the shell has opened for us: it may be a
// log that is being added to.
bool is_stream(const std::string& path, fs::file_status status) {
  return (fs::exists(status) && !fs::is_regular_file(status)) || path == "/dev/stdout" ||
         path == "/dev/stderr" || path.starts_with("/dev/fd/");
}

// Even a link to a file that is yet to be made is written through, and stays a link.
fs::path past_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty() || path == "-") return;
  target_ = path;
  std::error_code failure;
  const fs::file_status status = fs::status(target_, failure);
  if (!fs::status_known(status)) throw std::system_error(failure, "cannot write " + path);
  if (is_stream(path, status)) {
    file_ = std::fopen(target_.c_str(), "ab");
    check(file_ != nullptr);
    return;
  }
  target_ = past_links(target_);
  draft_ = concat(target_.native(), '.', getpid(), ".part");
  replace_unfinished(nullptr, draft_.c_str());
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ}) {
    if (std::signal(signal, remove_drafts_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  file_ = std::fopen(draft_.c_str(), "wb");
  if (file_ == nullptr) replace_unfinished(draft_.c_str(), nullptr);
  check(file_ != nullptr);
  // Some file systems have no permissions to keep.
  if (fs::exists(status)) fs::permissions(draft_, status.permissions(), failure);
}

Output::~Output() {
  if (file_ != stdout) std::fclose(file_);
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  replace_unfinished(draft_.c_str(), nullptr);
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;  // Its data may be null, which fwrite does not allow.
  check(std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size());
}

void Output::flush() { check(std::fflush(file_) == 0); }

void Output::commit() {
  flush();
  if (draft_.empty()) return;
  check(fsync(fileno(file_)) == 0 && std::rename(draft_.c_str(), target_.c_str()) == 0);
  replace_unfinished(draft_.c_str(), nullptr);
  draft_.clear();
}

bool Output::is_terminal() const { return isatty(fileno(file_)) != 0; }

void Output::check(bool succeeded) const {
  if (succeeded) return;
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot write " + (target_.empty() ? "the output" : target_.native()));
}

}  // namespace quadrille::cli
