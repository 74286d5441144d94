#include "pbrain/settings.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.h"
#include "omok-native/helpers.h"

namespace quadrille::pbrain {
namespace {

constexpr auto kKeys = std::to_array<std::string_view>(
    {"timeout_turn", "timeout_match", "time_left", "max_memory", "rule",
     // Of Yixin-Board's extension.
     "max_node", "max_depth", "hash_size", "thread_num", "time_increment", "show_detail"});

constexpr std::int64_t kMegabyte = 1 << 20;
constexpr std::int64_t kUsualTable = 64 * kMegabyte;
constexpr std::int64_t kMemoryBesideTable = 16 * kMegabyte;

constexpr std::int64_t kDefaultTurnMs = 5000;
constexpr std::int64_t kLongestTurnMs = std::int64_t{24} * 60 * 60 * 1000;
constexpr std::int64_t kReplyMs = 15;         // For the pipe and the scheduler.
constexpr std::int64_t kMovesToPlanFor = 18;  // Each move takes this fraction of the time left.
constexpr std::int64_t kNodesAtOnce = 2000;   // When there is no time at all.

constexpr int kContinuousGame = 2;  // A bit of the rule that only the manager acts on.
constexpr int kYixinsRenju = 2;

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
  const bool means_no_limit = value == -1 && (key == "max_node" || key == "max_depth");
  return fits && (value >= 0 || means_no_limit || key == "time_left") ? std::optional(value)
                                                                      : std::nullopt;
}

std::optional<std::int64_t> Settings::limit(std::string_view key) const {
  return number(key) > 0 ? number(key) : std::nullopt;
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
  if (is_yixin_ && code == kYixinsRenju) return omok::Rule::kRenju;
  return omok::rule_of_code(code & ~kContinuousGame);
}

omok::Rule Settings::rule() const { return known_rule().value_or(omok::Rule::kFreestyle); }

std::size_t Settings::table_bytes() const {
  const auto kilobytes = limit("hash_size");
  std::int64_t bytes =
      kilobytes ? std::min<std::int64_t>(*kilobytes, 1 << kMostHashBits) << 10 : kUsualTable;
  if (const auto memory = limit("max_memory"))
    bytes = std::min(bytes, (*memory - kMemoryBesideTable) / 2);
  return static_cast<std::size_t>(std::max(bytes, kMegabyte / 8));
}

int Settings::most_depth() const {
  const std::int64_t deepest = omok::SearchOptions{}.max_depth;
  return static_cast<int>(std::min(limit("max_depth").value_or(deepest), deepest));
}

int Settings::threads() const {
  return static_cast<int>(
      std::min<std::int64_t>(limit("thread_num").value_or(1), omok::kMostSearchThreads));
}

std::chrono::milliseconds Settings::time_for_move() const {
  std::int64_t time = std::min(number("timeout_turn").value_or(kDefaultTurnMs), kLongestTurnMs);
  const auto left = number("time_left") ? number("time_left") : limit("timeout_match");
  if (left && number("timeout_match") != 0) {
    const std::int64_t rest = std::max<std::int64_t>(*left, 0) - used_;
    const std::int64_t increment = std::min(number("time_increment").value_or(0), rest / 2);
    time = std::min(time, (rest / kMovesToPlanFor) + increment);
  }
  return std::chrono::milliseconds(std::max<std::int64_t>(time - kReplyMs - (time / 40), 0));
}

Budget Settings::budget_for_move(int searches) const {
  if (time_for_move().count() == 0) return Budget::nodes(kNodesAtOnce);
  const Budget budget = Budget::time(time_for_move() / searches);
  return limit("max_node") ? budget.and_nodes(*limit("max_node") / searches) : budget;
}

}  // namespace quadrille::pbrain
