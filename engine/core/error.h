#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace quadrille {

// A named fact about a failure. The web side words its own message from these.
struct Detail {
  Detail(std::string_view key, std::string_view text) : name(key), value(std::string(text)) {}
  Detail(std::string_view key, std::integral auto number)
      : name(key), value(static_cast<std::int64_t>(number)) {}

  std::string name;
  std::variant<std::int64_t, std::string> value;
};

struct Error {
  std::string code;     // Stable, such as "omok.occupied": programs and translations key on it.
  std::string message;  // Plain English, without the place below.
  std::vector<Detail> details;
  int line = 0;  // Of the input, from 1; 0 where the input has no lines.
  int move = 0;  // Of the game, from 1; 0 where no move is at fault.

  // The message, after the number of the move at fault if there is one.
  [[nodiscard]] std::string describe() const;
};

template <class T>
using Result = std::expected<T, Error>;

// Each "{name}" in `message` is replaced by the detail of that name. Long text is cut short, so
// that a hostile input is not echoed whole.
[[nodiscard]] std::unexpected<Error> fail(std::string_view code, std::string_view message,
                                          std::vector<Detail> details = {});

// Passes on the failure of `result` to a caller that returns another type.
template <class T>
[[nodiscard]] std::unexpected<Error> pass_on(const Result<T>& result) {
  return std::unexpected(result.error());
}

[[nodiscard]] inline std::unexpected<Error> at_line(int line, Error error) {
  error.line = line;
  return std::unexpected(std::move(error));
}

[[nodiscard]] inline std::unexpected<Error> at_move(int move, Error error) {
  error.move = move;
  return std::unexpected(std::move(error));
}

}  // namespace quadrille
