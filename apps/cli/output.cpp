#include "cli/output.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "core/text.h"

namespace quadrille::cli {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> unfinished_draft = nullptr;

void remove_draft_and_die(int signal) {
  if (const char* path = unfinished_draft) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty() || path == "-") return;
  target_ = path;
  const fs::file_status status = fs::status(target_);
  if (fs::exists(status) && !fs::is_regular_file(status)) {  // A device or pipe cannot be replaced.
    file_ = std::fopen(target_.c_str(), "wb");
    check(file_ != nullptr);
    return;
  }
  target_ = fs::weakly_canonical(target_);  // Writes through a link, and leaves the link.
  draft_ = concat(target_.native(), '.', getpid(), ".part");
  unfinished_draft = draft_.c_str();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, remove_draft_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  file_ = std::fopen(draft_.c_str(), "wb");
  if (file_ == nullptr) unfinished_draft = nullptr;
  check(file_ != nullptr);
  if (fs::exists(status)) fs::permissions(draft_, status.permissions());
}

Output::~Output() {
  if (file_ != stdout) std::fclose(file_);
  if (const char* path = unfinished_draft.exchange(nullptr)) unlink(path);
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
  unfinished_draft = nullptr;
}

bool Output::is_terminal() const { return isatty(fileno(file_)) != 0; }

void Output::check(bool succeeded) const {
  if (succeeded) return;
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot write " + (target_.empty() ? "the output" : target_.native()));
}

}  // namespace quadrille::cli
