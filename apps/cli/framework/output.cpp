#include "cli/framework/output.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/text.h"
#include "platform/files.h"
#include "platform/process.h"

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
    if (path != nullptr) platform::remove_while_dying(path);
  }
  platform::die_of(signal);
}

// A device or pipe cannot be replaced. Nor may a file that the shell has opened for us: it may be a
// log that is being added to.
bool is_stream(const std::string& path, fs::file_status status) {
  return (fs::exists(status) && !fs::is_regular_file(status)) || platform::names_open_output(path);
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
    file_ = std::fopen(path.c_str(), "ab");
    check(file_ != nullptr);
    return;
  }
  target_ = past_links(target_);
  draft_ = concat(target_.string(), '.', platform::process_id(), ".part");
  replace_unfinished(nullptr, draft_.c_str());
  platform::on_fatal_signals(remove_drafts_and_die);
  file_ = platform::create_file(draft_);
  if (file_ == nullptr) replace_unfinished(draft_.c_str(), nullptr);
  check(file_ != nullptr);
  // Some file systems have no permissions to keep.
  if (fs::exists(status)) fs::permissions(draft_, status.permissions(), failure);
}

Output::~Output() {
  if (file_ != stdout && file_ != nullptr) std::fclose(file_);
  if (draft_.empty()) return;
  std::remove(draft_.c_str());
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
  // Closed first, since Windows renames no open file.
  check(platform::sync_to_disk(file_) && std::fclose(std::exchange(file_, nullptr)) == 0);
  std::error_code failure;
  fs::rename(draft_, target_, failure);
  if (failure) throw std::system_error(failure, "cannot write " + target_.string());
  replace_unfinished(draft_.c_str(), nullptr);
  draft_.clear();
}

bool Output::is_terminal() const { return platform::is_terminal(file_); }

void Output::check(bool succeeded) const {
  if (succeeded) return;
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot write " + (target_.empty() ? "the output" : target_.string()));
}

}  // namespace quadrille::cli
