// Every Sudoku format.

#include "fuzz/reading.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace sudoku;
  const Format& format = formats()[input.size() % formats().size()];
  check_items(read_in_pieces(PuzzleReader(), input), [&](const Puzzle& puzzle) {
    const auto file = write_file(format, {&puzzle, 1});
    if (!file) return;
    const Puzzle again = read_back(PuzzleReader(), *file);
    // In pencil marks, entries and lone candidates pass for givens.
    if (format.name == "pencilmarks") return;
    require(again.givens == puzzle.givens, "the givens survive writing");
  });
}
