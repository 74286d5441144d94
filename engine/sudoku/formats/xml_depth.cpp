#include "sudoku/formats/xml_depth.h"

#include <algorithm>

namespace quadrille::sudoku {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

// Each of these gives the '>' that ends what starts at `at`.

std::size_t end_of_tag(std::string_view xml, std::size_t at) {
  at = xml.find_first_of(" \t\r\n/>", at);
  while ((at = xml.find_first_of("=>", at)) != kNowhere && xml[at] == '=') {
    const std::size_t quote = xml.find_first_of("\"'", at);
    at = quote == kNowhere ? kNowhere : xml.find(xml[quote], quote + 1);
  }
  return at;
}

std::size_t end_of_doctype(std::string_view xml, std::size_t at) {
  for (int brackets = 0; at < xml.size(); ++at) {
    if (xml[at] == '>' && brackets == 0) return at;
    if (xml[at] == '[') ++brackets;
    if (xml[at] == ']' && brackets > 0) --brackets;
  }
  return kNowhere;
}

std::size_t end_of_declaration(std::string_view xml, std::size_t at) {
  const std::string_view rest = xml.substr(at);
  if (rest.starts_with("<?")) return xml.find("?>", at + 2);
  if (rest.starts_with("<!--")) return xml.find("-->", at + 4);
  if (rest.starts_with("<![CDATA[")) return xml.find("]]>", at);
  constexpr std::string_view kDoctype = "<!DOCTYPE";
  const bool is_doctype =
      rest.starts_with(kDoctype) &&
      rest.substr(0, kDoctype.size() + 1).find_first_of(" \t\r\n") == kDoctype.size();
  return is_doctype ? end_of_doctype(xml, at) : xml.find('>', at);
}

}  // namespace

std::optional<std::size_t> too_deep_at(std::string_view xml, int limit) {
  int depth = 0;
  for (std::size_t at = xml.find('<'); at != kNowhere; at = xml.find('<', at)) {
    const std::string_view opening = xml.substr(at, 2);
    if (opening == "<!" || opening == "<?") {
      at = end_of_declaration(xml, at);
    } else if (opening == "</") {
      depth = std::max(0, depth - 1);
      at = xml.find('>', at);
    } else {
      if (depth == limit) return at;
      at = end_of_tag(xml, at);
      if (at != kNowhere && xml[at - 1] != '/') ++depth;
    }
  }
  return std::nullopt;
}

}  // namespace quadrille::sudoku
