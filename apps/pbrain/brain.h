#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "omok/rules/game.h"
#include "pbrain/settings.h"
#include "pbrain/thinker.h"

namespace quadrille::pbrain {

struct Command {
  std::string name;  // In lower case.
  std::string_view arguments;

  // Whether only Yixin-Board's extension has it.
  [[nodiscard]] bool is_yixins() const;
};

[[nodiscard]] Command parse_command(std::string_view line);

// The engine's side of the Piskvork protocol and of Yixin-Board's extension: a line in, a reply
// out.
class Brain {
 public:
  explicit Brain(Say say) : thinker_(settings_, std::move(say)) {}
  Brain(const Brain&) = delete;  // Its thinker points at its settings.
  Brain& operator=(const Brain&) = delete;

  // Empty if the line needs no reply. Another thread may set `is_hurried` to end the thinking.
  [[nodiscard]] std::string answer(std::string_view line, const std::atomic<bool>& is_hurried);

 private:
  using Reply = Result<std::string>;

  // A command that is followed by lines of points, up to DONE.
  struct Listing {
    std::string command;
    omok::Board board;
    std::vector<omok::Point> points;
    std::optional<Error> failure;
  };

  Reply run(const Command& command);
  Reply run_on_board(const Command& command);
  Reply run_with_number(const Command& command);
  Reply run_with_point(const Command& command);
  Reply start(const Result<std::vector<int>>& sides);
  Reply continue_listing(std::string_view line);
  Reply finish_listing(const Listing& listing);
  Reply move(int lines = 1);
  Reply balance(int stones, int bias);
  Reply open_with_swap2(const std::vector<omok::Point>& stones);
  Reply think(const Question& question, Budget& budget);
  [[nodiscard]] Question own_question() const;
  [[nodiscard]] std::string forbidden_points() const;

  Settings settings_;
  Thinker thinker_;
  // The protocol knows only "own" and "opponent's". Here the engine's stones are always black.
  std::optional<omok::Board> board_;
  bool has_just_moved_ = false;
  std::vector<omok::Point> blocked_;
  std::optional<Listing> listing_;
  const std::atomic<bool>* is_hurried_ = nullptr;
};

}  // namespace quadrille::pbrain
