#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "omok/formats/document.h"

// The Smart Game Format, with variations.
namespace quadrille::omok {

// Finds where one game of a collection ends, before its code page has been decoded.
class SgfScanner {
 public:
  // Returns how much of `text` belongs to the game.
  std::size_t scan(std::string_view text);

  [[nodiscard]] bool is_complete() const { return depth_ == 0; }
  [[nodiscard]] const std::string& charset() const { return charset_; }

 private:
  void scan_value(char c);

  int depth_ = 0;
  bool in_value_ = false;
  bool skip_next_ = false;
  bool double_byte_ = false;
  std::string name_;
  std::string charset_;
};

// Reads one game. An error's line counts from the game's first.
[[nodiscard]] Result<Document> read_sgf(std::string_view bytes, const ReadOptions& options);
[[nodiscard]] std::string write_sgf(const Document& document, BoardResult result);

// Whether the main line has kept an RE property.
[[nodiscard]] bool states_result(const Document& document);

// Adds "[value]" to a property's name or to its other values.
void add_sgf_value(std::string& out, std::string_view value);

// A shape or a label on a point.
struct Mark {
  Point point{};
  std::string sign;
};

inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kShapeProperties{
    {{"TR", "△"}, {"SQ", "□"}, {"CR", "○"}, {"MA", "✕"}}};

// Moves the marks that lie on the board out of a node's properties.
[[nodiscard]] std::vector<Mark> take_sgf_marks(std::string& properties, Size size);
[[nodiscard]] std::string write_sgf_marks(std::span<const Mark> marks);
// `properties` must hold nothing but marks, with any labels last.
void add_sgf_label(std::string& properties, Point point, std::string_view label);

}  // namespace quadrille::omok
