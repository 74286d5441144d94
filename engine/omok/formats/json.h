#pragma once

#include "io/json_lines.h"
#include "omok/formats/document.h"

namespace quadrille::omok {

// Adds every position ("black" and "white"), game ("moves") and Record that the JSON holds.
void read_json(const JsonText& text, const ReadOptions& options, Findings<Document>& out);

}  // namespace quadrille::omok
