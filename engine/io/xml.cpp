#include "io/xml.h"
#include "core/text.h"

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>
#include <utility>

namespace quadrille {
namespace {

namespace trees = boost::property_tree;

constexpr int kDeepestXml = 64;
// The parser recurses, and may take malformed markup for deeper than it was counted here.
constexpr int kMostTagsInAnElement = 1000;

// What ends a comment or the like, in which "<" and ">" mean nothing. Empty for other markup.
std::string_view special_end(std::string_view markup) {
  if (markup.starts_with("<!--")) return "-->";
  if (markup.starts_with("<![CDATA[")) return "]]>";
  return markup.starts_with("<?") ? "?>" : "";
}

}  // namespace

std::string_view XmlElement::field(std::string_view key) const {
  const auto found = fields.find(key);
  return found == fields.end() ? std::string_view() : found->second;
}

bool XmlElements::is_start(std::string_view line, std::string_view root) {
  line = trim(line);
  return line.starts_with("<?xml") || (line.starts_with('<') && line.substr(1).starts_with(root));
}

void XmlElements::read_line(const Line& line, const Sink& sink) {
  line_ = line.number;
  for (const char next : line.text) take(next, sink);
  take('\n', sink);
  if (std::max(markup_.size(), element_.size()) > kLongestItem) refuse_the_rest(too_long(), sink);
}

void XmlElements::finish(const Sink& sink) const {
  if (!is_refused_ && !has_ended()) sink({line_, damaged(concat("it ends before </", root_, '>'))});
}

void XmlElements::take(char next, const Sink& sink) {
  if (is_refused_ || has_ended()) return;
  const std::string_view end = special_end(markup_);
  if (next == '<' && end.empty()) {  // Not even an attribute may hold one.
    if (!markup_.empty() && !markup_.starts_with("<!")) {
      sink({markup_line_, damaged("a tag is not closed")});
      element_.clear();
    }
    markup_.clear();
    markup_line_ = line_;
    quote_ = '\0';
  }
  if (!element_.empty()) element_ += next;
  if (markup_.empty() && next != '<') return;
  markup_ += next;
  if (!end.empty()) {
    if (markup_.ends_with(end)) markup_.clear();
  } else if (quote_ != '\0') {
    if (next == quote_) quote_ = '\0';
  } else if (next == '"' || next == '\'') {
    quote_ = next;
  } else if (next == '>') {
    end_tag(std::exchange(markup_, {}), sink);
  }
}

void XmlElements::end_tag(const std::string& tag, const Sink& sink) {
  if (tag.starts_with("<!")) return;
  const bool starts = !tag.starts_with("</");
  const std::size_t first = starts ? 1 : 2;
  const std::string name = tag.substr(first, tag.find_first_of(" \t\n/>", first) - first);
  if (root_.empty()) root_ = name;
  if (starts && depth_ == kDeepestXml) {
    return refuse_the_rest(
        fail("xml.too_deep", "the XML is nested deeper than the limit of {limit} levels",
             {{"limit", kDeepestXml}}),
        sink);
  }
  const auto end_element = [&] {
    if (element_.empty()) return;
    sink({element_line_, parse(std::exchange(element_, {}))});
    depth_ = element_depth_;
  };
  if (starts && std::ranges::contains(wanted_, name)) {
    end_element();  // If the one before lacks its end.
    element_ = tag;
    element_line_ = markup_line_;
    element_depth_ = depth_;
  }
  if (!tag.ends_with("/>")) depth_ = std::max(0, depth_ + (starts ? 1 : -1));
  if (depth_ <= element_depth_) end_element();
  if (!starts && name == root_) depth_ = 0;
}

void XmlElements::refuse_the_rest(const std::unexpected<Error>& cause, const Sink& sink) {
  sink({markup_line_, cause});
  markup_.clear();
  element_.clear();
  is_refused_ = true;
}

Result<XmlElement> XmlElements::parse(const std::string& text) const {
  if (std::ranges::count(text, '<') > kMostTagsInAnElement) {
    return damaged(concat("an element has more than ", kMostTagsInAnElement, " tags"));
  }
  trees::ptree tree;
  try {
    std::istringstream stream(text);
    trees::read_xml(stream, tree, trees::xml_parser::no_comments);
  } catch (const trees::xml_parser_error& error) {
    return damaged(error.message());
  }
  if (tree.empty()) return damaged("a tag is not closed");
  XmlElement element{.name = tree.front().first};
  for (const auto& [name, child] : tree.front().second) {
    element.fields.emplace(name, child.data());
    if (name != "<xmlattr>") continue;
    for (const auto& [key, value] : child) element.fields.emplace(key, value.data());
  }
  return element;
}

std::unexpected<Error> XmlElements::damaged(std::string_view cause) const {
  return fail(error_code_, "the XML is damaged: {cause}", {{"cause", cause}});
}

}  // namespace quadrille
