#include "omok/formats/writer.h"

#include <algorithm>

#include "core/text.h"
#include "omok/formats/names.h"
#include "omok/formats/programs.h"
#include "omok/formats/sgf.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {

std::vector<std::string_view> left_out(const Document& document, std::string_view format) {
  const ReadOptions assumed;
  std::vector<std::string_view> lost;
  if (format == "moves" && document.setup.side != assumed.side) lost.emplace_back("size");
  if (format == "moves" && document.setup.rule != assumed.rule) lost.emplace_back("rule");
  if (document.had_opening) lost.emplace_back("swap2");
  if (document.end && (format == "moves" || format == "psq")) {
    const auto state = document.play_out();
    if (state && state->result == BoardResult::kOpen) lost.emplace_back("result");
  }
  return lost;
}

Result<std::string> write_document(const Document& document, std::string_view format) {
  const auto state = document.play_out();
  if (!state) return pass_on(state);
  if (!std::ranges::contains(kFormats, format)) {
    return fail("omok.unknown_format", "\"{format}\" is none of psq, sgf, moves and text",
                {{"format", format}});
  }
  const Setup& setup = document.setup;
  const bool is_set_up = setup.has_stones() || setup.turn == Color::kWhite;
  if (format != "sgf" && is_set_up) {
    return fail("omok.needs_sgf", "only SGF can hold a game that starts from a set-up position");
  }
  if (format != "sgf" && !state->passes.empty())
    return fail("omok.pass_needs_sgf", "only SGF can hold a pass");
  const BoardResult result = document.result_in(*state);
  std::string moves = join(to_text(state->moves, setup.size()), "");
  if (format == "moves") return moves;
  if (format == "text") {
    if (result == BoardResult::kDraw && result != state->result) {
      moves += " draw";
    } else if (document.end && result != state->result) {
      moves += ' ' + sgf_result(result, document.end->reason);
    }
    return concat("# ", to_text(setup), '\n', moves);
  }

  std::string text = format == "sgf" ? write_sgf(document, result) : write_psq(document, result);
  if (!is_utf8(text)) {
    return fail("omok.unknown_encoding",
                "names or comments are in a code page that the file does not declare; name it, as "
                "in --encoding CP949 or --encoding CP1251");
  }
  return text;
}

}  // namespace quadrille::omok
