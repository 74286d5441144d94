#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/budget.h"
#include "core/error.h"
#include "omok/rules/rules.h"

namespace quadrille::pbrain {

inline constexpr int kMostHashBits = 20;  // A table has at most two to this power of kilobytes.

// What the manager has said by INFO.
class Settings {
 public:
  // INFO has no reply, so a bad value is kept for `check`. Unknown keys are ignored.
  void set(std::string_view key, std::string_view value);
  [[nodiscard]] Result<void> check() const;

  [[nodiscard]] omok::Rule rule() const;
  [[nodiscard]] std::size_t table_bytes() const;
  [[nodiscard]] std::chrono::milliseconds time_for_move() const;
  // Its clock starts now. A move may take several searches, which share it evenly.
  [[nodiscard]] Budget budget_for_move(int searches = 1) const;
  [[nodiscard]] int most_depth() const;
  [[nodiscard]] int threads() const;
  [[nodiscard]] bool shows_detail() const { return limit("show_detail").has_value(); }

  // Yixin-Board numbers the rules in its own way, and shows the lines as they are found.
  void note_yixin() { is_yixin_ = true; }
  [[nodiscard]] bool is_yixin() const { return is_yixin_; }

  // Keeps the game's clock, for a manager that does not send time_left.
  void note_time_used(std::chrono::milliseconds used) { used_ += used.count(); }
  void start_game() { used_ = 0; }

 private:
  // None if the key was never set, or was set to 0 or -1, which mean "no limit".
  [[nodiscard]] std::optional<std::int64_t> limit(std::string_view key) const;
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view key) const;
  [[nodiscard]] std::optional<omok::Rule> known_rule() const;

  std::map<std::string, std::string, std::less<>> values_;
  bool is_yixin_ = false;
  std::int64_t used_ = 0;  // Since time_left was last sent.
};

}  // namespace quadrille::pbrain
