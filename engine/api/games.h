#pragma once

// NOLINTBEGIN(*-macro-usage): only a macro can make the names of functions.

// The one list of games in C++. CMake reads it from this line.
#define QUADRILLE_FOR_EACH_GAME(DO) DO(sudoku) DO(mines) DO(fifteen) DO(omok)

namespace quadrille::api {

class Context;

// `add_<game>` adds the game and its own calls, named "<game>.<call>".
//
// `add_<game>_rules` adds the part that a page calls on its own thread: the game, and what answers
// at once. A first board waits for that module, so a call that can wait does not belong in it.
//
// `add_<game>_reader` adds "<game>.read". No first board needs these, so they share another module.
#define QUADRILLE_DECLARE(game)              \
  void add_##game(Context& context);         \
  void add_##game##_rules(Context& context); \
  void add_##game##_reader(Context& context);
QUADRILLE_FOR_EACH_GAME(QUADRILLE_DECLARE)
#undef QUADRILLE_DECLARE

inline void add_readers(Context& context) {
#define QUADRILLE_ADD(game) add_##game##_reader(context);
  QUADRILLE_FOR_EACH_GAME(QUADRILLE_ADD)
#undef QUADRILLE_ADD
}

// For native programs. A WebAssembly module adds one game alone, to stay small.
inline void add_all_games(Context& context) {
#define QUADRILLE_ADD(game) add_##game(context);
  QUADRILLE_FOR_EACH_GAME(QUADRILLE_ADD)
#undef QUADRILLE_ADD
  add_readers(context);
}

}  // namespace quadrille::api

// NOLINTEND(*-macro-usage)
