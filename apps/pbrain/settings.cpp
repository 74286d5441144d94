#include "pbrain/settings.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.h"

namespace quadrille::pbrain {
namespace {

// max_node is an extension that c-gomoku-cli and Yixin's board send.
constexpr std::array<std::string_view, 6> kKeys{"timeout_turn", "timeout_match", "time_left",
                                                "max_memory",   "max_node",      "rule"};

constexpr std::int64_t kMegabyte = 1 << 20;
constexpr std::int64_t kLargestTable = 64 * kMegabyte;
constexpr std::int64_t kMemoryBesideTable = 16 * kMegabyte;

constexpr std::int64_t kDefaultTurnMs = 5000;
constexpr std::int64_t kLongestTurnMs = std::int64_t{24} * 60 * 60 * 1000;
constexpr std::int64_t kReplyMs = 15;         // For the pipe and the scheduler.
constexpr std::int64_t kMovesToPlanFor = 18;  // Each move takes this fraction of the time left.
constexpr std::int64_t kNodesAtOnce = 2000;   // When there is no time at all.

constexpr int kContinuousGame = 2;  // A bit of the rule that only the manager acts on.

}  // namespace

void Settings::set(std::string_view key, std::string_view value) {
  const std::string name = to_lower(key);
  if (std::ranges::contains(kKeys, name)) values_[name] = value;
  if (name == "time_left") used_ = 0;
}

std::optional<std::int64_t> Settings::number(std::string_view key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) return std::nullopt;
  const std::string& text = found->second;
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool fits = error == std::errc{} && end == text.data() + text.size();
  return fits && (value >= 0 || key == "time_left") ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> Settings::limit(std::string_view key) const {
  return number(key) == 0 ? std::nullopt : number(key);
}

Result<void> Settings::check() const {
  for (const auto& [key, value] : values_) {
    if (!number(key) || (key == "rule" && !known_rule())) {
      return fail("pbrain.bad_info", "INFO {key} cannot be \"{value}\"",
                  {{"key", key}, {"value", value}});
    }
  }
  return {};
}

std::optional<omok::Rule> Settings::known_rule() const {
  const auto code = static_cast<int>(std::min<std::int64_t>(number("rule").value_or(0), 255));
  return omok::rule_of_code(code & ~kContinuousGame);
}

omok::Rule Settings::rule() const { return known_rule().value_or(omok::Rule::kFreestyle); }

std::size_t Settings::table_bytes() const {
  const std::int64_t spare = limit("max_memory").value_or(2 * kLargestTable) - kMemoryBesideTable;
  return static_cast<std::size_t>(std::clamp(spare / 2, kMegabyte / 8, kLargestTable));
}

std::chrono::milliseconds Settings::time_for_move() const {
  std::int64_t time = std::min(number("timeout_turn").value_or(kDefaultTurnMs), kLongestTurnMs);
  const auto left = number("time_left") ? number("time_left") : limit("timeout_match");
  if (left && number("timeout_match") != 0) {
    time = std::min(time, (std::max<std::int64_t>(*left, 0) - used_) / kMovesToPlanFor);
  }
  return std::chrono::milliseconds(std::max<std::int64_t>(time - kReplyMs - (time / 40), 0));
}

Budget Settings::budget_for_move() const {
  if (time_for_move().count() == 0) return Budget::nodes(kNodesAtOnce);
  const Budget budget = Budget::time(time_for_move());
  return limit("max_node") ? budget.and_nodes(*limit("max_node")) : budget;
}

}  // namespace quadrille::pbrain
