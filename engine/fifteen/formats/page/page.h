#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::fifteen::page {

// Plain text, which the page escapes.
struct Wording {
  std::string language;  // Such as "ko".
  std::string title;
  std::string lead;
  std::string choose;
  std::string reset;
  std::string solved;
  std::string numbers;
  std::string minimal;
  std::string past_column;  // Names a checkbox, with {tile}, {letter} and {line}.
  std::string past_row;
  std::string how;
  std::vector<std::string> explanation;
};

struct Picture {
  std::string title;
  std::string_view media_type;
  std::string base64;
};

// A whole HTML file with a 4x4 game for each picture. It has no script and requests nothing.
// `style_sheet` is how it looks; which tile may move is decided in mechanism.h.
[[nodiscard]] std::string write_page(const Wording& wording, std::string_view style_sheet,
                                     std::span<const Picture> pictures, std::uint64_t seed);

}  // namespace quadrille::fifteen::page
