#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "omok/rules/game.h"
#include "omok/solve/engine.h"
#include "pbrain/settings.h"

namespace quadrille::pbrain {

// The engine's side of the Piskvork protocol: a line in, a reply out.
class Brain {
 public:
  // Empty if the line needs no reply.
  [[nodiscard]] std::string answer(std::string_view line);
  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  using Reply = Result<std::string>;

  // BOARD and SWAP2BOARD are followed by lines of stones, up to DONE.
  struct Listing {
    bool swap2 = false;
    omok::Board board;
    std::vector<omok::Point> stones;
    std::optional<Error> failure;
  };

  Reply run(const std::string& command, std::string_view arguments);
  Reply run_on_board(const std::string& command, std::string_view arguments);
  Reply start(std::string_view arguments, std::size_t dimensions);
  Reply continue_listing(std::string_view line);
  Reply move();
  Reply open_with_swap2(const std::vector<omok::Point>& stones);
  Reply think(const omok::Board& board, omok::Color color, Budget& budget);
  void prepare_engine();

  Settings settings_;
  // The protocol knows only "own" and "opponent's". Here the engine's stones are always black.
  std::optional<omok::Board> board_;
  std::optional<Listing> listing_;
  std::unique_ptr<omok::Engine> engine_;
  std::size_t table_bytes_ = 0;
  bool ended_ = false;
};

}  // namespace quadrille::pbrain
