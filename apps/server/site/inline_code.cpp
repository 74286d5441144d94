#include "server/site/inline_code.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text.h"

namespace quadrille::server {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto kLineEnds = std::to_array<Replacement>({{"\r\n", "\n"}, {"\r", "\n"}});
// What programs that write HTML put in an attribute.
constexpr auto kEntities = std::to_array<Replacement>({{"&amp;", "&"},
                                                       {"&lt;", "<"},
                                                       {"&gt;", ">"},
                                                       {"&quot;", "\""},
                                                       {"&#34;", "\""},
                                                       {"&apos;", "'"},
                                                       {"&#39;", "'"},
                                                       {"&#x27;", "'"}});
constexpr auto kRawTextElements =
    std::to_array<std::string_view>({"script", "style", "textarea", "title"});
constexpr std::string_view kEndOfName = " \t\n\f/>=";

std::string replace_all(std::string_view text, const auto& replacements) {
  std::string result;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(
        replacements, [&](const Replacement& each) { return text.starts_with(each.first); });
    const bool is_found = found != replacements.end();
    result += is_found ? found->second : text.substr(0, 1);
    text.remove_prefix(is_found ? found->first.size() : 1);
  }
  return result;
}

struct Element {
  std::string name;
  std::map<std::string, std::string> attributes;
  std::string_view raw_text;
};

// As much of HTML's tokenizer as it takes to tell tags from comments, values and scripts.
class Scanner {
 public:
  explicit Scanner(std::string_view page) : rest_(page) {}

  std::optional<Element> next() {
    while (!rest_.empty()) {
      take(rest_.find('<'));
      if (rest_.starts_with("<!--")) {
        take(rest_.find("-->"));
      } else if (skip('<') && !rest_.empty() && is_letter(rest_.front())) {
        return read_element();
      }
    }
    return std::nullopt;
  }

 private:
  Element read_element() {
    Element element{.name = read_name()};
    while (true) {
      take(rest_.find_first_not_of(" \t\n\f/"));
      if (rest_.empty() || skip('>')) break;
      std::string name = read_name();
      element.attributes.emplace(std::move(name), replace_all(read_value(), kEntities));
    }
    if (std::ranges::contains(kRawTextElements, element.name)) {
      element.raw_text = take(find_end_tag(element.name));
    }
    return element;
  }

  std::string read_name() { return to_lower(take(rest_.find_first_of(kEndOfName))); }

  std::string_view read_value() {
    take(rest_.find_first_not_of(kSpaces));
    if (!skip('=')) return {};
    take(rest_.find_first_not_of(kSpaces));
    for (const char quote : {'"', '\''}) {
      if (!skip(quote)) continue;
      const std::string_view value = take(rest_.find(quote));
      skip(quote);
      return value;
    }
    return take(rest_.find_first_of(" \t\n\f>"));
  }

  [[nodiscard]] std::size_t find_end_tag(std::string_view name) const {
    for (std::size_t at = rest_.find("</"); at != std::string_view::npos;
         at = rest_.find("</", at + 1)) {
      const std::string_view tag = rest_.substr(at + 2, name.size() + 1);
      if (to_lower(tag).starts_with(name) && kEndOfName.contains(tag.back())) return at;
    }
    return std::string_view::npos;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(char wanted) { return rest_.starts_with(wanted) && !take(1).empty(); }

  std::string_view rest_;
};

// A <script> of another type, such as JSON, is data that the browser never runs.
bool is_code(const Element& script) {
  const auto attribute = script.attributes.find("type");
  if (attribute == script.attributes.end()) return true;
  const std::string type = to_lower(trim(attribute->second));
  return type.empty() || type == "module" || type == "importmap" || type.ends_with("/javascript");
}

}  // namespace

InlineCode find_inline_code(std::string_view page) {
  const std::string normalized = replace_all(page, kLineEnds);
  InlineCode code;
  Scanner scanner(normalized);
  while (const auto element = scanner.next()) {
    const auto& [name, attributes, raw_text] = *element;
    if (attributes.contains("style")) code.style_attributes.insert(attributes.at("style"));
    if (name == "style") code.styles.emplace(raw_text);
    if (name != "script" || !is_code(*element)) continue;
    if (attributes.contains("src")) {
      code.loads_scripts = true;
    } else {
      code.scripts.emplace(raw_text);
    }
  }
  return code;
}

}  // namespace quadrille::server
