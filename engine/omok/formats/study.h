#pragma once

#include <string>
#include <vector>

#include "omok/formats/sgf.h"

namespace quadrille::omok {

// A document's tree as the study board keeps it, where each node is a move of the game.
struct Study {
  struct Note {
    int node = 0;
    std::string comment;
    std::vector<Mark> marks;
    std::string properties;  // The rest, as SGF.
  };

  // Depth first, from the root at depth 0.
  std::vector<int> depths;
  // A point or "pass", after "black:" or "white:" if it is out of turn. Empty at the root, and
  // where a variation sets up stones.
  std::vector<std::string> moves;
  std::vector<Note> notes;
};

// A node that only comments joins the move before it. `result` is how the main line ends.
[[nodiscard]] Study study_of(const Document& document, BoardResult result);
[[nodiscard]] Result<Document> document_of(const Setup& setup, const Study& study);

}  // namespace quadrille::omok
