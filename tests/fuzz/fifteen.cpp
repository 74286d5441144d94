// The sliding puzzle's boards, its pasted moves, and the pictures for the page without scripts.

#include "fifteen/formats/page/picture.h"
#include "fifteen/formats/reader.h"
#include "fifteen/rules/notation.h"
#include "fuzz/reading.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace fifteen;
  const auto check_board = [](const Board& board) {
    require(read_back(BoardReader(), format_board(board)) == board, "a board survives writing");
  };
  check_items(read_in_pieces(BoardReader(), input), check_board);
  if (const auto board = read_one_board(input)) check_board(*board);

  if (const auto pushes = parse_pushes(input); pushes && looks_like_moves(input)) {
    std::string text;
    for (const Push push : *pushes) text += format_push(push);
    require(parse_pushes(text).value() == *pushes, "moves survive writing");
  }
  require(page::picture_type(input).value_or("image/").starts_with("image/"),
          "a picture's type is that of an image");
}
