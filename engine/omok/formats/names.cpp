#include "omok/formats/names.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"

namespace quadrille::omok {
namespace {

// Each with the parts of names that mean it. The first match counts.
constexpr auto kRuleNames = std::to_array<std::pair<Rule, std::string_view>>({
    {Rule::kRenju, "renju rif yamaguchi taraguchi tarannikov soos sõsõrv sakata jonsson"},
    {Rule::kFreestyle, "free fastgame"},
    {Rule::kStandard, "standard exact swap"},
    {Rule::kCaro, "caro"},
});
constexpr auto kCodePages = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"windows-949", "949 5601 euc-kr euckr uhc"},
    {"shift_jis", "932 shift sjis 31j"},
    {"gb18030", "936 gb"},
    {"big5", "950 big5"},
    {"ibm866", "866"},
});

template <class Meaning, std::size_t Count>
std::optional<Meaning> meaning_of(
    std::string_view name, const std::array<std::pair<Meaning, std::string_view>, Count>& table) {
  const auto is_part = [&](std::string_view part) { return name.contains(part); };
  for (const auto& [meaning, parts] : table) {
    if (std::ranges::any_of(words(parts), is_part)) return meaning;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Rule> rule_named(std::string_view name) {
  if (const auto code = parse_int(name)) return rule_of_code(*code);
  if (const auto rule = parse_rule(name)) return *rule;
  return meaning_of(to_lower(name), kRuleNames);
}

std::optional<StatedEnd> end_named(std::string_view word) {
  const std::string text = to_lower(trim(word, " ()[]{}.\""));
  const auto is_among = [&](std::string_view all) {
    return std::ranges::contains(words(all), text);
  };
  if (is_among("1-0 1:0")) return StatedEnd{BoardResult::kBlack, "result"};
  if (is_among("0-1 0:1")) return StatedEnd{BoardResult::kWhite, "result"};
  if (is_among("1/2-1/2 1/2 ½-½ 0.5-0.5 0.5:0.5 draw"))
    return StatedEnd{BoardResult::kDraw, "agreement"};
  if (is_among("resign resigns resigned")) return StatedEnd{BoardResult::kOpen, "resignation"};
  if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;
  StatedEnd end{text.front() == 'b' ? BoardResult::kBlack : BoardResult::kWhite, "result"};
  if (text.contains("+r")) end.reason = "resignation";
  if (text.contains("+t")) end.reason = "time";
  return end;
}

std::optional<StatedEnd> take_stated_end(std::string_view& moves) {
  std::optional<StatedEnd> end;
  while (true) {
    moves = trim(moves, " \t\n,;");
    const std::string_view word = moves.substr(moves.find_last_of(" \t\n,;") + 1);
    if (auto named = end_named(word)) {
      // As in "resign 0-1", where one says why and the other who.
      if (end && named->result == BoardResult::kOpen) named->result = end->result;
      end = std::move(named);
    } else if (const auto color = parse_color(word); color && end && end->reason == "resignation") {
      end->result = win_for(opponent(*color));
    } else if (word != "*") {
      return end;
    }
    moves.remove_suffix(word.size());
  }
}

std::string sgf_result(BoardResult result, std::string_view reason) {
  if (result == BoardResult::kDraw) return "0";
  const std::string_view cause = reason == "resignation" ? "R" : (reason == "time" ? "T" : "");
  return concat(result == BoardResult::kBlack ? "B+" : "W+", cause);
}

std::string code_page_named(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  if (const auto page = meaning_of(lower, kCodePages)) return std::string(*page);
  const std::size_t windows = lower.find("125");
  return windows == std::string::npos ? lower : "windows-" + lower.substr(windows);
}

}  // namespace quadrille::omok
