#pragma once

#include <string_view>

#include "omok/formats/document.h"

// PlayOK's records, which are laid out as chess's PGN: tags such as [Black "one"], then the moves.
namespace quadrille::omok {

[[nodiscard]] bool is_playok_tag(std::string_view line);
[[nodiscard]] Result<Document> read_playok(std::string_view text, const ReadOptions& options);

}  // namespace quadrille::omok
