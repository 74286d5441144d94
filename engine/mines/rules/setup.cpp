#include "mines/rules/setup.h"

#include <utility>

#include "core/text.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

int digits_for(Size size) { return (size.area() + 3) / 4; }
std::size_t bit_of(int index) { return 8U >> (index % 4); }

std::unexpected<Error> bad_setup(std::string_view text) {
  return fail("mines.bad_setup", R"(a setup looks like "9x9/10 no-guess opening", not "{text}")",
              {{"text", text}});
}

template <class Choice>
std::optional<Choice> one_of(std::string_view text, Choice first, Choice second) {
  if (text == to_text(first)) return first;
  if (text == to_text(second)) return second;
  return std::nullopt;
}

Result<Layout> parse_bitmap(std::string_view hex, const Plan& plan) {
  if (std::ssize(hex) != digits_for(plan.size) || hex.find_first_not_of(kHexDigits) != hex.npos) {
    return fail("mines.bad_bitmap", "the mines of this board take {digits} hexadecimal digits",
                {{"digits", digits_for(plan.size)}});
  }
  Layout layout(plan.size);
  for (int index = 0; index < plan.size.area(); ++index) {
    const bool is_mine = (kHexDigits.find(hex[index / 4]) & bit_of(index)) != 0;
    layout.set_mine(plan.size.pos_of(index), is_mine);
  }
  return layout;
}

std::string format_bitmap(const Layout& layout) {
  std::vector<std::size_t> digits(digits_for(layout.size()));
  for (int index = 0; index < layout.size().area(); ++index) {
    if (layout.is_mine(layout.size().pos_of(index))) digits[index / 4] |= bit_of(index);
  }
  std::string hex;
  for (const std::size_t digit : digits) hex += kHexDigits[digit];
  return hex;
}

Result<Setup> dealt(const Plan& plan, Deal deal) {
  if (const auto checked = check_layout(deal.layout, plan.mines, deal.start); !checked)
    return pass_on(checked);
  return Setup{plan, std::move(deal)};
}

}  // namespace

Pos customary_start(const Plan& plan) {
  if (plan.mode == Mode::kClassic && plan.first_click == FirstClick::kSafe) return {0, 0};
  return {std::min(3, plan.size.width / 2), std::min(3, plan.size.height / 2)};
}

Result<Pos> parse_cell(std::string_view text, Size size) {
  const auto parts = split(text, ',');
  const auto col = parse_int(trim(parts.front()));
  const auto row = parse_int(trim(parts.back()));
  if (parts.size() != 2 || !col || !row) {
    return fail("mines.bad_cell", R"(a cell is a column and a row such as "3,4", not "{text}")",
                {{"text", text}});
  }
  const Pos cell{*col, *row};
  return check_on_board(size, cell).transform([&] { return cell; });
}

std::string format_cell(Pos cell) { return concat(cell.col, ',', cell.row); }

Result<Setup> parse_setup(std::string_view text) {
  const auto fields = words(text);
  if (fields.size() != 3 && fields.size() != 5) return bad_setup(text);
  const auto board = split(fields[0], '/');
  const auto size = parse_size(board.front());
  const auto mines = parse_int(board.back());
  const auto mode = one_of(fields[1], Mode::kNoGuess, Mode::kClassic);
  const auto first_click = one_of(fields[2], FirstClick::kOpening, FirstClick::kSafe);
  if (board.size() != 2 || !size || !mines || !mode || !first_click) return bad_setup(text);
  if (const auto checked = check_board(*size, *mines); !checked) return pass_on(checked);

  const Plan plan{.size = *size, .mines = *mines, .mode = *mode, .first_click = *first_click};
  if (fields.size() == 3) return Setup{plan, std::nullopt};
  const auto start = parse_cell(fields[3], *size);
  if (!start) return pass_on(start);
  auto layout = parse_bitmap(fields[4], plan);
  if (!layout) return pass_on(layout);
  return dealt(plan, {*start, *std::move(layout)});
}

std::string format_setup(const Setup& setup) {
  const Plan& plan = setup.plan;
  std::string text = concat(quadrille::to_text(plan.size), '/', plan.mines, ' ', to_text(plan.mode),
                            ' ', to_text(plan.first_click));
  if (!setup.deal) return text;
  return concat(text, ' ', format_cell(setup.deal->start), ' ', format_bitmap(setup.deal->layout));
}

Result<Setup> setup_of(Deal deal) {
  const Plan plan{
      .size = deal.layout.size(),
      .mines = deal.layout.mines(),
      .mode = Mode::kClassic,
      .first_click = deal.layout.is_zero(deal.start) ? FirstClick::kOpening : FirstClick::kSafe};
  return dealt(plan, std::move(deal));
}

}  // namespace quadrille::mines
