#pragma once

#include "io/json_lines.h"
#include "mines/formats/document.h"

namespace quadrille::mines {

// Adds every Record that the JSON holds, and every board or position: "rows", with any of "width",
// "height", "mines" and "start".
void read_json(const JsonText& text, Findings<Document>& out);

}  // namespace quadrille::mines
