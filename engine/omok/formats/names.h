#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "omok/formats/document.h"

// What files call rule sets, results and code pages.
namespace quadrille::omok {

// By its name or number here, or by the name of an opening rule, a league or a federation.
[[nodiscard]] std::optional<Rule> rule_named(std::string_view name);

// "1-0", "1/2-1/2", "B+R", "resign" or the like.
[[nodiscard]] std::optional<StatedEnd> end_named(std::string_view word);
// Takes such words off the end of a game's moves.
[[nodiscard]] std::optional<StatedEnd> take_stated_end(std::string_view& moves);
// As SGF has it: "B+R", "W+T", "B+" or "0".
[[nodiscard]] std::string sgf_result(BoardResult result, std::string_view reason);

// Files name a code page as Windows does. This is its name in the Encoding Standard.
[[nodiscard]] std::string code_page_named(std::string_view name);

}  // namespace quadrille::omok
