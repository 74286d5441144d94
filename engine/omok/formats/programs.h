#pragma once

#include <string>
#include <string_view>

#include "omok/formats/document.h"

// The formats of single programs. An error's line counts from the game's first.
namespace quadrille::omok {

// Piskvork's .psq: a header, then "x,y,milliseconds" for each move, from 1 at the top left.
[[nodiscard]] bool is_psq_header(std::string_view line);
[[nodiscard]] Result<Document> read_psq(std::string_view text, const ReadOptions& options);
// The main line, for a game that Black begins on an empty board.
[[nodiscard]] std::string write_psq(const Document& document, BoardResult result);

// PlayOK's records, which are laid out as chess's PGN: tags such as [Black "one"], then the moves.
[[nodiscard]] bool is_playok_tag(std::string_view line);
[[nodiscard]] Result<Document> read_playok(std::string_view text, const ReadOptions& options);

// RenLib's .lib: a tree of moves on 15x15, depth first, two bytes a node. The first two tell it.
[[nodiscard]] bool is_renlib(std::string_view first_bytes);
[[nodiscard]] Result<Document> read_renlib(std::string_view bytes, const ReadOptions& options);

}  // namespace quadrille::omok
