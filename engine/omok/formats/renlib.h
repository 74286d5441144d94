#pragma once

#include <string_view>

#include "omok/formats/document.h"

// RenLib's .lib: a tree of moves on 15x15, depth first, two bytes a node.
namespace quadrille::omok {

// Two bytes are enough to tell.
[[nodiscard]] bool is_renlib(std::string_view first_bytes);
[[nodiscard]] Result<Document> read_renlib(std::string_view bytes, const ReadOptions& options);

}  // namespace quadrille::omok
