#include "io/xml.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quadrille {
namespace {

constexpr int kDeepestXml = 64;

using Spelling = std::pair<std::string_view, std::string_view>;

// How markup that is no tag starts and ends. The first match counts.
constexpr auto kSkipped =
    std::to_array<Spelling>({{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!", ">"}});

constexpr auto kEntities = std::to_array<Spelling>({{"&amp;", "&"},
                                                    {"&lt;", "<"},
                                                    {"&gt;", ">"},
                                                    {"&quot;", "\""},
                                                    {"&apos;", "'"},
                                                    {"&#39;", "'"},
                                                    {"&#10;", "\n"},
                                                    {"&#xA;", "\n"},
                                                    {"&#xa;", "\n"},
                                                    {"&#13;", "\r"},
                                                    {"&#xD;", "\r"}});

const Spelling* spelling_at(std::string_view text, const auto& spellings) {
  const auto found = std::ranges::find_if(
      spellings, [&](const Spelling& spelling) { return text.starts_with(spelling.first); });
  return found == spellings.end() ? nullptr : &*found;
}

std::string without_entities(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Spelling* entity = text.front() == '&' ? spelling_at(text, kEntities) : nullptr;
    plain += entity == nullptr ? text.substr(0, 1) : entity->second;
    text.remove_prefix(entity == nullptr ? 1 : entity->first.size());
  }
  return plain;
}

}  // namespace

std::expected<std::string, std::string_view> XmlTag::attribute(std::string_view key) const {
  for (std::string_view rest = trim(attributes); !rest.empty();) {
    const std::size_t equals = rest.find('=');
    if (equals == std::string_view::npos) return std::unexpected("expected =");
    const std::string_view value = trim(rest.substr(equals + 1));
    const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
    const std::size_t end = is_quoted ? value.find(value.front(), 1) : std::string_view::npos;
    if (end == std::string_view::npos) return std::unexpected("expected ' or \"");
    if (trim(rest.substr(0, equals)) == key) return without_entities(value.substr(1, end - 1));
    rest = value.substr(end + 1);
  }
  return "";
}

bool XmlTags::is_start(std::string_view line, std::string_view root) {
  line = trim(line);
  return line.starts_with("<?xml") || (line.starts_with('<') && line.substr(1).starts_with(root));
}

void XmlTags::read_line(const Line& line, const Sink& sink) {
  line_ = line.number;
  for (std::string_view text = line.text; !text.empty() && !ended_;) {
    if (!skipping_to_.empty()) {
      skip_markup(text);
    } else if (!tag_.empty()) {
      read_tag(text, sink);
    } else {
      read_text(text);
    }
  }
  if (!refused_) (tag_.empty() ? text_ : tag_) += '\n';
  if (tag_.size() + text_.size() > kLongestItem) refuse_the_rest(too_long(), sink);
}

void XmlTags::finish(const Sink& sink) const {
  if (refused_ || ended_) return;
  sink({line_, damaged_(concat("it ends before ", root_end_.empty() ? "any tag" : root_end_))});
}

void XmlTags::read_text(std::string_view& text) {
  const std::size_t end = std::min(text.find('<'), text.size());
  text_ += text.substr(0, end);
  text.remove_prefix(end);
  if (text.empty()) return;
  if (const Spelling* skipped = spelling_at(text, kSkipped)) {
    skipping_to_ = skipped->second;
    return text.remove_prefix(skipped->first.size());
  }
  tag_ = "<";
  tag_line_ = line_;
  quote_ = '\0';
  text.remove_prefix(1);
}

void XmlTags::skip_markup(std::string_view& text) {
  const std::size_t end = text.find(skipping_to_);
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + skipping_to_.size());
  if (end == std::string_view::npos) return;
  skipping_to_.clear();
  ended_ = refused_;
}

void XmlTags::read_tag(std::string_view& text, const Sink& sink) {
  while (!text.empty()) {
    const char next = text.front();
    if (next == '<') {  // Not even a value may hold one.
      sink({tag_line_, damaged_("a tag is not closed")});
      return tag_.clear();
    }
    tag_ += next;
    text.remove_prefix(1);
    if (quote_ != '\0') {
      if (next == quote_) quote_ = '\0';
    } else if (next == '"' || next == '\'') {
      quote_ = next;
    } else if (next == '>') {
      return end_tag(sink);
    }
  }
}

void XmlTags::end_tag(const Sink& sink) {
  const std::string written = std::exchange(tag_, {});
  const std::string text = std::exchange(text_, {});
  const std::string_view inside = trim(written, "</>");
  const std::size_t name_end = std::min(inside.find_first_of(kSpaces), inside.size());
  const XmlTag tag{.name = inside.substr(0, name_end),
                   .starts = !written.starts_with("</"),
                   .ends = written.starts_with("</") || written.ends_with("/>"),
                   .attributes = inside.substr(name_end),
                   .text_before = text};
  if (root_end_.empty()) root_end_ = concat("</", tag.name, '>');
  if (tag.starts && depth_ == kDeepestXml) {
    return refuse_the_rest(
        fail("xml.too_deep", "the XML is nested deeper than the limit of {limit} levels",
             {{"limit", kDeepestXml}}),
        sink);
  }
  depth_ += (tag.starts ? 1 : 0) - (tag.ends ? 1 : 0);
  ended_ = tag.ends && concat("</", tag.name, '>') == root_end_;
  sink({tag_line_, tag});
}

void XmlTags::refuse_the_rest(const std::unexpected<Error>& cause, const Sink& sink) {
  sink({tag_line_, cause});
  tag_.clear();
  text_.clear();
  refused_ = true;
  skipping_to_ = root_end_.empty() ? ">" : root_end_;
}

}  // namespace quadrille
