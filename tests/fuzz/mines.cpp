// Every Minesweeper format: boards, positions and replays.

#include "fuzz/reading.h"
#include "mines/formats/reader.h"
#include "mines/formats/writer.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace mines;
  constexpr std::array kFormats{Format::kMbf, Format::kMine, Format::kGrid};
  const Format format = kFormats[input.size() % kFormats.size()];
  check_items(read_in_pieces(FileReader(), input), [&](const Document& document) {
    if (const auto* replay = std::get_if<Replay>(&document)) {
      require(!replay->moves.empty() && replay->times.size() == replay->moves.size() &&
                  std::ranges::is_sorted(replay->times),
              "a replay has moves, each with a time, in order");
    }
    const auto file = write_file(document, format);
    if (!file) return;
    require(write_file(read_back(FileReader(), *file), format).value() == *file,
            "a board survives writing");
  });
}
