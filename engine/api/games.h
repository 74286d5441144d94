#pragma once

namespace quadrille::api {

class Context;

// Each adds its game and that game's own calls, named "<game>.<call>".
void add_sudoku(Context& context);
void add_mines(Context& context);
void add_fifteen(Context& context);
void add_omok(Context& context);

// Each adds the call "<game>.read". No first board needs these, so they are a module of their own.
void add_sudoku_reader(Context& context);
void add_mines_reader(Context& context);
void add_fifteen_reader(Context& context);
void add_omok_reader(Context& context);

inline void add_readers(Context& context) {
  add_sudoku_reader(context);
  add_mines_reader(context);
  add_fifteen_reader(context);
  add_omok_reader(context);
}

// For native programs. A WebAssembly module adds one game alone, to stay small.
inline void add_all_games(Context& context) {
  add_sudoku(context);
  add_mines(context);
  add_fifteen(context);
  add_omok(context);
  add_readers(context);
}

}  // namespace quadrille::api
