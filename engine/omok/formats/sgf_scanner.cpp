#include <utility>

#include "core/text.h"
#include "omok/formats/names.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {

std::size_t SgfScanner::scan(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_value_) {
      scan_value(c);
    } else if (c == '[') {
      in_value_ = true;
    } else if (is_letter(c)) {
      if (name_.size() < 3) name_ += to_lower(c);
    } else if (c == '(') {
      ++depth_;
    } else if (c == ')' && --depth_ == 0) {
      return i + 1;
    }
  }
  return text.size();
}

void SgfScanner::scan_value(char c) {
  if (std::exchange(skip_next_, false)) return;
  if (c == ']') {
    in_value_ = false;
    // In these code pages the second byte of a character may look like "]" or "\".
    if (std::exchange(name_, "") != "ca") return;
    const std::string page = code_page_named(charset_);
    double_byte_ = page == "shift_jis" || page == "gb18030" || page == "big5";
    return;
  }
  skip_next_ = c == '\\' || (double_byte_ && static_cast<unsigned char>(c) > 0x80);
  if (name_ == "ca" && !is_space(c) && charset_.size() < 40) charset_ += c;
}

}  // namespace quadrille::omok
