// Every Omok format.

#include "fuzz/reading.h"
#include "omok/formats/reader.h"
#include "omok/formats/writer.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace omok;
  const std::string_view format = kFormats[input.size() % kFormats.size()];
  const ReadOptions options{.joins_lines = input.size() % 5 != 0};
  check_items(read_in_pieces(DocumentReader(options), input), [&](const Document& document) {
    const auto file = write_document(document, format);
    if (!file || file->empty()) return;
    // A reader is told only what the writer says that it has left out.
    const auto lost = left_out(document, format);
    ReadOptions told;
    if (std::ranges::contains(lost, "size")) told.side = document.setup.side;
    if (std::ranges::contains(lost, "rule")) told.rule = document.setup.rule;
    const State state = document.play_out().value();
    if (state.moves.empty() && format == "text") return;
    const auto again = read_back(DocumentReader(told), *file).play_out();
    require(again && again->moves == state.moves && again->rule == state.rule,
            "a game survives writing");
  });
}
