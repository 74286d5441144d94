#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/record.h"
#include "omok/rules/game.h"

namespace quadrille::omok {

inline constexpr std::size_t kDeepestVariation = 1000;

// Where a document keeps a text.
enum class TextId : std::uint32_t { kNone };

// Small, because an opening library has millions.
struct Node {
  std::uint32_t parent = 0;
  std::optional<Point> move;   // None at the root, and for a pass or a node that only comments.
  std::optional<Color> color;  // Of the move or the pass.
  TextId comment = TextId::kNone;
  TextId properties = TextId::kNone;  // Those that mean nothing to the game, as SGF: "DT[2024]".
};

// An end that is no move.
struct StatedEnd {
  BoardResult result = BoardResult::kOpen;  // Open if the side to move has lost, whichever it is.
  std::string reason;                       // As in a Record, or "result" if the file gives none.
};

// One game as a file holds it, with its variations and comments. The tree is a flat list, so that
// no depth of nesting can overflow a stack.
struct Document {
  Setup setup;
  ByColor<std::string> players;
  std::vector<Node> nodes{1};      // Depth first from the root, so the main line comes first.
  std::vector<std::string> texts;  // Of the nodes.
  std::vector<int> milliseconds;   // Of each move of the main line, if the file has them.
  std::optional<StatedEnd> end;
  bool had_opening = false;  // Files hold the stones, not who chose which color.

  [[nodiscard]] static Document of_start(Setup setup);
  [[nodiscard]] static Document of_line(const Setup& setup, std::span<const Point> moves);
  // `players` are in the order of their seats.
  [[nodiscard]] static Document of_game(const Setup& setup, const State& state,
                                        std::span<const std::string> players,
                                        const std::optional<Ending>& ending = {});

  // Its parent must be the last node or one above that. Returns its index.
  std::uint32_t add(const Node& node);
  // Adds a stone or a pass at the end of a document without variations.
  void add_move(std::optional<Point> point, Color color);

  [[nodiscard]] std::string_view text(TextId id) const;
  // The text to add to, which is made if there is none. Valid until the next call.
  std::string& edit(TextId& id);

  // From the root.
  [[nodiscard]] std::span<const Node> main_line() const;
  // Plays the main line by the rules.
  [[nodiscard]] Result<State> play_out() const;
  // How the game stands in `state`, its last position: as on the board, or else as the file states.
  [[nodiscard]] BoardResult result_in(const State& state) const;
  // Whether a name or a text is in a code page that has not been decoded.
  [[nodiscard]] bool is_garbled() const;
};

// What a reader assumes where a file is silent.
struct ReadOptions {
  int side = 15;
  Rule rule = Rule::kFreestyle;
  bool overrule = false;  // Use `rule` even where the file names another.
  // Whether one game may be spread over several lines of move text. That means looking ahead, which
  // a program that converses line by line cannot wait for.
  bool joins_lines = true;
  std::string charset;  // Of text that is not UTF-8 and declares nothing.
  // Code pages are the applications' business. `charset` is a name that ICU and browsers both know.
  std::function<Result<std::string>(std::string_view bytes, const std::string& charset)> to_utf8;

  [[nodiscard]] Setup setup() const { return {.side = side, .rule = rule}; }
};

// `bytes` in UTF-8. They are left alone if they are that already, or if no charset is known.
[[nodiscard]] Result<std::string> decode(std::string_view bytes, const std::string& charset,
                                         const ReadOptions& options);

[[nodiscard]] std::unexpected<Error> cut_off(std::size_t whole_moves);
[[nodiscard]] std::unexpected<Error> too_deep();

}  // namespace quadrille::omok
