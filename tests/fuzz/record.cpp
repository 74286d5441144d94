// Records, and with them each game's setup and moves. A link holds a Record or a setup.

#include "fifteen/rules/game.h"
#include "fuzz/reading.h"
#include "io/record_json.h"
#include "io/record_reader.h"
#include "mines/rules/game.h"
#include "omok/rules/game.h"
#include "sudoku/rules/game.h"

namespace quadrille::fuzz {
namespace {

template <Game G>
void try_as(Record record) {
  if (record.game != G::kName) return;
  const auto opened = open_timeline<G>(record);
  if (!opened) return;
  record.setup = G::format_setup(G::parse_setup(record.setup).value());
  record.moves.assign_range(opened->moves());
  const auto saved = read_record(write_record(record)).and_then(open_timeline<G>);
  require(saved && G::view(saved->state()) == G::view(opened->state()), "a game survives saving");
}

}  // namespace

void try_input(std::string_view input) {
  const auto records = read_in_pieces(RecordReader(), input);
  check_items(records, [](const Record& record) {
    try_as<sudoku::Game>(record);
    try_as<mines::Game>(record);
    try_as<fifteen::SlidingPuzzle>(record);
    try_as<omok::Game>(record);
  });
}

}  // namespace quadrille::fuzz
