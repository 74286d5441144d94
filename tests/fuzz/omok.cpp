// Every Omok format.

#include <array>

#include "api/omok/json.h"
#include "fuzz/reading.h"
#include "omok/formats/files.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace omok;
  constexpr std::array<std::string_view, 3> kFormats{"sgf", "psq", "moves"};
  const std::string_view format = kFormats[input.size() % kFormats.size()];
  const ReadOptions options{.joins_lines = input.size() % 5 != 0, .from_json = document_from_json};
  check_items(read_in_pieces(DocumentReader(options), input), [&](const Document& document) {
    const auto file = write_document(document, format);
    if (!file || file->empty()) return;
    const DocumentReader reader({.side = document.setup.side, .rule = document.setup.rule});
    const auto again = read_back(DocumentReader(reader), *file).play_out();
    require(again && again->moves == document.play_out()->moves, "the moves survive writing");
  });
}
