#include "mines/generate/drills.h"

#include <cmath>
#include <ranges>

#include "boards.h"
#include "mines/coach/exercise.h"
#include "oracle.h"
#include "support/effort.h"

namespace quadrille::mines {
namespace {

using oracle::Cells;

// Reads a position by listing the ways to keep its numbers.
class PlainReader {
 public:
  explicit PlainReader(const Position& position) : position_(position) {
    for (const Pos cell : oracle::covered_cells(position)) {
      (position.is_flagged(cell) ? flags_ : undecided_).insert(cell);
    }
    for_each_cell(position.size(), [&](Pos cell) {
      if (position.is_open(cell) && !rule_of(cell).cells.empty()) numbers_.push_back(cell);
    });
  }

  // Of each covered cell. The flags play no part.
  [[nodiscard]] std::map<Pos, double> chances() const {
    const Cells covered = oracle::covered_cells(position_);
    Cells inner = covered;
    std::vector<oracle::Rule> rules;
    for_each_cell(position_.size(), [&](Pos cell) {
      if (!position_.is_open(cell)) return;
      rules.push_back(oracle::rule_at(cell, position_.number(cell), covered));
      for (const Pos near : rules.back().cells) inner.erase(near);
    });
    std::map<Pos, double> weights;
    double total = 0;
    oracle::for_each_solution(rules, [&](const Cells& mines) {
      const double left = position_.mines - static_cast<double>(mines.size());
      const auto room = static_cast<double>(inner.size());
      if (left < 0 || left > room) return;
      const double ways =
          std::tgamma(room + 1) / std::tgamma(left + 1) / std::tgamma(room - left + 1);
      total += ways;
      for (const Pos cell : mines) weights[cell] += ways;
      for (const Pos cell : inner) weights[cell] += ways * (left / room);
    });
    for (const Pos cell : covered) weights[cell] /= total;
    return weights;
  }

  // The first to be learned of the skills that prove something. Chains go by "several".
  [[nodiscard]] std::string_view easiest() const {
    std::set<std::string_view> names;
    for (const Pos first : numbers_) {
      if (proves({first})) names.insert(rule_of(first).mines == 0 ? "satisfied" : "full");
      for (const Pos second : numbers_) {
        if (squared_distance(first, second) <= 8 && first != second && proves({first, second}))
          names.insert(name_of(first, second));
      }
      if (is_corner_at(first)) names.insert("corner");
    }
    for (const Skill skill : skills()) {
      if (names.contains(skill.key)) return skill.key;
    }
    return proves(numbers_) ? "several" : "count";
  }

  [[nodiscard]] bool proves(const std::vector<Pos>& numbers) const {
    std::vector<oracle::Rule> rules;
    std::map<Pos, int> times;
    for (const Pos number : numbers) {
      rules.push_back(rule_of(number));
      for (const Pos cell : rules.back().cells) times[cell] = 0;
    }
    int ways = 0;
    oracle::for_each_solution(rules, [&](const Cells& mines) {
      ++ways;
      for (const Pos cell : mines) ++times[cell];
    });
    return std::ranges::any_of(times,
                               [&](auto each) { return each.second == 0 || each.second == ways; });
  }

  [[nodiscard]] oracle::Rule rule_of(Pos number) const {
    return oracle::rule_at(number, position_.number(number) - oracle::count_around(flags_, number),
                           undecided_);
  }
  [[nodiscard]] const std::vector<Pos>& numbers() const { return numbers_; }

 private:
  [[nodiscard]] int need_at(Pos cell) const {
    return std::ranges::contains(numbers_, cell) ? rule_of(cell).mines : 0;
  }

  [[nodiscard]] std::string_view name_of(Pos first, Pos second) const {
    if (need_at(first) > need_at(second)) std::swap(first, second);
    std::vector<Pos> line{first, second};
    std::string_view name = need_at(first) > 1 || need_at(second) > 2 ? "pair"
                            : need_at(second) == 1                    ? "1-1"
                                                                      : "1-2";
    const Pos along = second - first;
    const Pos two = need_at(second + along) == 2 ? second + along : second;
    if (name == "1-2" && squared_distance(first, second) == 1 && need_at(two + along) == 1 &&
        proves({two, two + along})) {
      name = two == second ? "1-2-1" : "1-2-2-1";
      line.insert(line.end(), {two, two + along});
    }
    std::vector<Pos> shared;
    std::ranges::set_intersection(rule_of(first).cells, rule_of(second).cells,
                                  std::back_inserter(shared));
    if (line.size() == 2 && shared.size() == 2 && !oracle::touch(shared[0], shared[1]))
      return "hole";
    if (line.size() == 2 && shared.size() > 2 && oracle::touch(first, second)) return "triangle";
    const auto has_flags = [&](Pos number) { return oracle::count_around(flags_, number) > 0; };
    return name != "pair" && std::ranges::any_of(line, has_flags) ? "reduction" : name;
  }

  [[nodiscard]] bool is_corner_at(Pos middle) const {
    return std::ranges::any_of(
        std::array{Pos{1, 1}, Pos{1, -1}, Pos{-1, 1}, Pos{-1, -1}}, [&](Pos out) {
          const std::vector<Pos> three{middle, middle - Pos{out.col, 0}, middle - Pos{0, out.row}};
          const auto is_number = [&](Pos cell) { return need_at(cell) > 0; };
          return undecided_.contains(middle + out) && std::ranges::all_of(three, is_number) &&
                 proves(three);
        });
  }

  const Position& position_;
  Cells flags_;
  Cells undecided_;
  std::vector<Pos> numbers_;
};

bool is_close(double first, double second) { return std::abs(first - second) < 1e-9; }

std::set<std::string> right_moves(Technique technique, const Position& position) {
  const PlainReader reader(position);
  const std::map<Pos, double> chances = reader.chances();
  const double least = std::ranges::min(std::views::values(chances));
  std::set<std::string> moves;
  for (const auto& [cell, chance] : chances) {
    EXPECT_TRUE(!position.is_flagged(cell) || is_close(chance, 1)) << cell;
    if (technique == Technique::kChord || position.is_flagged(cell)) continue;
    if (is_close(chance, technique == Technique::kGuess ? least : 0))
      moves.insert("o" + format_cell(cell));
    if (is_close(chance, 1)) moves.insert("f" + format_cell(cell));
  }
  for (const Pos number : reader.numbers()) {
    if (reader.rule_of(number).mines == 0) moves.insert("c" + format_cell(number));
  }
  EXPECT_TRUE(technique != Technique::kGuess || least > 0);
  return moves;
}

State played_out(const DrillStart& start) {
  State state = Game::start(start.setup);
  for (const Move& move : start.moves) make_move(state, move).value();
  return state;
}

void expect_exact_judging(Technique technique, State state) {
  const Exercise exercise(technique, state.seen);
  const std::set<std::string> right = right_moves(technique, state.seen);
  const std::vector<std::string> answers = to_text(exercise.answers(state));
  EXPECT_EQ(std::set(answers.begin(), answers.end()), right);
  for (const Move& move : Game::legal_moves(state)) {
    if (move.action == Action::kQuestion) continue;
    EXPECT_EQ(exercise.judge(state, move).fault.has_value(), !right.contains(to_text(move)))
        << to_text(move);
  }
  for (Ruling ruling = Ruling::kRight; ruling != Ruling::kSolved;) {
    ASSERT_EQ(ruling, Ruling::kRight);
    const Move move = exercise.answers(state).at(0);
    ruling = exercise.judge(state, move).ruling;
    make_move(state, move).value();
  }
  EXPECT_NE(Game::status(state), Status::kLost);
}

TEST(MineDrills, NeedTheirSkillAndAcceptExactlyTheCertainMoves) {
  const std::map<std::string_view, std::string_view> known_as{
      {"chord", "satisfied"}, {"chain", "several"}, {"guess", "count"}};
  for (const auto [skill, chapter] : skills()) {
    const Technique technique = parse_technique(skill).value();
    for (std::size_t seed = 0; seed < testing::drills_of_each_skill() && !HasFailure(); ++seed) {
      Rng rng(seed);
      const State state = played_out(make_drill(technique, rng));
      SCOPED_TRACE(concat(skill, ' ', show(state.seen)));
      const PlainReader reader(state.seen);
      EXPECT_EQ(reader.easiest(), known_as.contains(skill) ? known_as.at(skill) : skill);
      const Exercise exercise(technique, state.seen);
      for (const Step& step : exercise.steps()) {
        EXPECT_EQ(reader.proves(step.numbers), technique != Technique::kCount);
      }
      expect_exact_judging(technique, state);
    }
  }
}

TEST(MineDrills, FromAGameAreThatPositionMirroredWithoutItsWrongFlags) {
  Rng rng(3);
  const State own = played_out(make_drill(Technique::kOneTwoOne, rng));
  State spoiled = own;
  make_move(spoiled,
            {Action::kFlag, Exercise(Technique::kOneTwoOne, own.seen).steps().at(0).safe.at(0)})
      .value();
  std::set<std::string> seen;
  for (int turn = 0; turn < 40; ++turn) {
    const State drill = played_out(drill_from(Technique::kOneTwoOne, spoiled, rng).value());
    EXPECT_EQ(std::pair(drill.opened, drill.flags), std::pair(own.opened, own.flags));
    if (seen.insert(show(drill.seen)).second) expect_exact_judging(Technique::kOneTwoOne, drill);
  }
  EXPECT_EQ(seen.size(), 8);
}

}  // namespace
}  // namespace quadrille::mines
