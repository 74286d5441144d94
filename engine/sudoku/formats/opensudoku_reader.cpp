#include "sudoku/formats/opensudoku_reader.h"

#include <algorithm>
#include <array>
#include <utility>
// The parser under Boost.PropertyTree. The tree itself would bring streams and locales along.
#include <boost/property_tree/detail/rapidxml.hpp>

#include "core/text.h"
#include "sudoku/formats/opensudoku.h"

namespace quadrille::sudoku {
namespace {

namespace xml = boost::property_tree::detail::rapidxml;

constexpr int kDeepestNesting = 64;
constexpr std::string_view kRootEnd = "</opensudoku>";

// How markup that is no tag starts and ends. The first match counts.
constexpr auto kSkipped = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!", ">"}});

std::unexpected<Error> damaged(std::string_view cause) {
  return fail("sudoku.bad_xml", "the XML is damaged: {cause}", {{"cause", cause}});
}

std::string_view name_of(std::string_view tag) {
  return tag.substr(1, tag.find_first_of(" \t\n/>", 2) - 1);
}

Result<Puzzle> read_game(std::string tag) {
  if (!tag.ends_with("/>")) tag.insert(tag.size() - 1, "/");
  xml::xml_document<> document;
  try {
    document.parse<xml::parse_default>(tag.data());
  } catch (const xml::parse_error& error) {
    return damaged(error.what());
  }
  const auto* data = document.first_node()->first_attribute("data");
  return read_opensudoku_data(data == nullptr ? "" : data->value());
}

}  // namespace

void OpenSudokuReader::read_line(const Line& line, Findings<Puzzle>& out) {
  line_ = line.number;
  for (std::string_view text = line.text; !text.empty() && !ended_;) {
    if (!skipping_to_.empty()) {
      skip_markup(text);
    } else if (!tag_.empty()) {
      read_tag(text, out);
    } else {
      find_markup(text);
    }
  }
  if (!tag_.empty()) tag_ += '\n';
  if (tag_.size() > kLongestItem) refuse_the_rest(too_long(), out);
}

void OpenSudokuReader::finish(Findings<Puzzle>& out) const {
  if (refused_) return;
  if (!has_games_ && tag_.empty()) {
    out.push_back({line_, fail("sudoku.no_games", "the XML holds no OpenSudoku games")});
  } else if (!ended_) {
    out.push_back({line_, damaged("it ends before </opensudoku>")});
  }
}

void OpenSudokuReader::find_markup(std::string_view& text) {
  text.remove_prefix(std::min(text.find('<'), text.size()));
  if (text.empty()) return;
  for (const auto& [start, end] : kSkipped) {
    if (!text.starts_with(start)) continue;
    skipping_to_ = end;
    text.remove_prefix(start.size());
    return;
  }
  tag_ = "<";
  tag_line_ = line_;
  quote_ = '\0';
  text.remove_prefix(1);
}

void OpenSudokuReader::skip_markup(std::string_view& text) {
  const std::size_t end = text.find(skipping_to_);
  if (end == std::string_view::npos) {
    text = {};
    return;
  }
  text.remove_prefix(end + skipping_to_.size());
  ended_ = std::exchange(skipping_to_, {}) == kRootEnd;
}

void OpenSudokuReader::read_tag(std::string_view& text, Findings<Puzzle>& out) {
  while (!text.empty()) {
    const char next = text.front();
    if (next == '<') {  // Not even a value may hold one.
      out.push_back({tag_line_, damaged("a tag is not closed")});
      return tag_.clear();
    }
    tag_ += next;
    text.remove_prefix(1);
    if (quote_ != '\0') {
      if (next == quote_) quote_ = '\0';
    } else if (next == '"' || next == '\'') {
      quote_ = next;
    } else if (next == '>') {
      return end_tag(out);
    }
  }
}

void OpenSudokuReader::end_tag(Findings<Puzzle>& out) {
  std::string tag = std::exchange(tag_, {});
  if (tag.starts_with("</")) {
    --depth_;
    ended_ = name_of(tag) == "/opensudoku";
    return;
  }
  if (depth_ == kDeepestNesting) {
    return refuse_the_rest(
        fail("xml.too_deep", "the XML is nested deeper than the limit of {limit} levels",
             {{"limit", kDeepestNesting}}),
        out);
  }
  if (!tag.ends_with("/>")) ++depth_;
  if (name_of(tag) != "game") return;
  has_games_ = true;
  out.push_back({tag_line_, read_game(std::move(tag))});
}

void OpenSudokuReader::refuse_the_rest(const std::unexpected<Error>& cause, Findings<Puzzle>& out) {
  out.push_back({tag_line_, cause});
  tag_.clear();
  refused_ = true;
  skipping_to_ = kRootEnd;
}

}  // namespace quadrille::sudoku
