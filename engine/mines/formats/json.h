#pragma once

#include "io/json.h"
#include "mines/formats/document.h"

namespace quadrille::mines {

// A Record, or a board or position: "rows", with any of "width", "height", "mines" and "start".
[[nodiscard]] Result<Document> document_from(const Json& json);

}  // namespace quadrille::mines
