#include "cli/framework/input.h"

#include <cerrno>
#include <system_error>
#include <utility>

#include "io/lines.h"

namespace quadrille::cli {
namespace {

constexpr std::size_t kPiece = std::size_t{1} << 20U;

}  // namespace

Input::Input(std::string path)
    : path_(std::move(path)),
      descriptor_(path_ == "-" ? platform::kStandardInput : platform::open_to_read(path_)),
      failure_(descriptor_ < 0 ? errno : 0),
      buffer_(kPiece, '\0') {}

Input::~Input() {
  if (descriptor_ > platform::kStandardInput) platform::close_file(descriptor_);
}

Result<std::string_view> Input::read() {
  std::size_t filled = 0;
  const std::size_t least = bytes_read_ == 0 ? 2 : 1;  // A byte-order mark must come whole.
  while (failure_ == 0 && !ended_ && filled < kPiece && (filled < least || is_ready())) {
    const std::int64_t count = platform::read_some(descriptor_, std::span(buffer_).subspan(filled));
    if (count < 0 && errno != EINTR) failure_ = errno;
    if (count > 0) filled += static_cast<std::size_t>(count);
    ended_ = count == 0;
  }
  if (failure_ != 0 && filled == 0) {
    const bool looks_like_a_puzzle = failure_ == ENOENT && !path_.empty() &&
                                     path_.find_first_not_of("0123456789., /") == std::string::npos;
    return fail("input.unreadable",
                looks_like_a_puzzle
                    ? "cannot be read: {cause}; give a puzzle itself on standard input"
                    : "cannot be read: {cause}",
                {{"cause", std::generic_category().message(failure_)}});
  }
  bytes_read_ += static_cast<std::int64_t>(filled);
  return std::string_view(buffer_).substr(0, filled);
}

bool Input::is_ready() const { return platform::can_read_at_once(descriptor_); }

std::string_view Input::name() const {
  return path_ == "-" ? std::string_view("<stdin>") : std::string_view(path_);
}

std::optional<double> Input::fraction_read() const {
  const std::int64_t size = platform::size_of(descriptor_).value_or(0);
  if (size == 0) return std::nullopt;
  return static_cast<double>(bytes_read_) / static_cast<double>(size);
}

Result<std::string> read_file(const std::string& path) {
  Input input(path);
  std::string bytes;
  while (bytes.size() <= kLongestItem) {
    const auto piece = input.read();
    if (!piece) return pass_on(piece);
    if (piece->empty()) return bytes;
    bytes += *piece;
  }
  return too_long();
}

}  // namespace quadrille::cli
