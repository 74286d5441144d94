#include "core/error.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille {
namespace {

constexpr std::size_t kLongestDetail = 120;

void shorten(std::string& text) {
  if (text.size() <= kLongestDetail) return;
  std::size_t end = kLongestDetail;
  while (end > 0 && is_utf8_continuation(text[end])) --end;
  text.resize(end);
  text += "...";
}

// A quoted line end would split an item's one line of output, and an escape would drive a terminal.
std::string printable(std::string text) {
  std::ranges::replace_if(text, is_space, ' ');
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  if (!is_utf8(text)) std::ranges::replace_if(text, [](unsigned char c) { return c > 0x7F; }, '?');
  return text;
}

std::string fill_in(std::string_view message, const std::vector<Detail>& details) {
  std::string filled;
  while (!message.empty()) {
    const auto detail = std::ranges::find_if(details, [&](const Detail& candidate) {
      return message.front() == '{' && message.starts_with(concat('{', candidate.name, '}'));
    });
    if (detail == details.end()) {
      filled += message.front();
      message.remove_prefix(1);
    } else {
      filled += std::visit([](const auto& value) { return concat(value); }, detail->value);
      message.remove_prefix(detail->name.size() + 2);
    }
  }
  return filled;
}

}  // namespace

std::string Error::describe() const {
  return move == 0 ? message : concat("move ", move, ": ", message);
}

std::unexpected<Error> fail(std::string_view code, std::string_view message,
                            std::vector<Detail> details) {
  for (Detail& detail : details) {
    if (auto* text = std::get_if<std::string>(&detail.value)) shorten(*text);
  }
  return std::unexpected(Error{.code = std::string(code),
                               .message = printable(fill_in(message, details)),
                               .details = std::move(details)});
}

}  // namespace quadrille
