#include "omok-tune/examples.h"

#include <cmath>
#include <filesystem>
#include <map>

#include "api/json.h"
#include "cli/framework/output.h"
#include "core/text.h"
#include "omok-tune/lessons.h"
#include "omok/solve/network/lines.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok::tune {
namespace {

// For each kind of line: what each color sees of it, and what a stone would make under each rule.
Json lines_json(const network::Lines& lines) {
  const auto for_colors = [&](const auto& fact) {
    Json table;
    for (const Color color : kColors) {
      Json& row = table.emplace_back();
      for (std::size_t kind = 0; kind < network::kLineKinds; ++kind)
        row.push_back(fact(kind, color));
    }
    return table;
  };
  Json json = {{"spans", for_colors([&](std::size_t kind, Color color) {
                  return lines.span_of(kind, color);
                })}};
  for (const Rule rule : kRules) {
    const Patterns patterns(rule);
    json["shapes"][std::string(name_of(rule))] = for_colors([&](std::size_t kind, Color color) {
      return std::to_underlying(patterns.shape(color, lines.example_of(kind)));
    });
  }
  return json;
}

// In the order of `record_type` in tools/train/examples.py. A point is its index in reading order.
std::vector<std::int16_t> example_of(const network::Lines& lines, const Lesson& lesson) {
  constexpr int kCertain = 10'000;
  const Position& position = lesson.position;
  const Board& board = position.board();
  const Color mover = position.to_move();
  const auto index_of = [&](Point point) {
    return point == kNowhere ? -1 : board.size().index_of(pos_of(point));
  };
  std::vector<std::int16_t> fields;
  const auto add = [&](auto... values) {
    (fields.push_back(static_cast<std::int16_t>(values)), ...);
  };
  add(std::to_underlying(mover), std::to_underlying(tempo_of(position)),
      std::to_underlying(position.threats(mover)),
      std::to_underlying(position.threats(opponent(mover))), index_of(position.played(2)),
      index_of(position.played(1)), index_of(lesson.best), std::lround(kCertain * lesson.chance));

  Candidates moves;
  list_moves(position, moves);
  ByPoint<bool> is_candidate{};
  for (const Candidate& move : moves) is_candidate[move.point] = true;
  for (const Point point : board.points()) add(is_candidate[point]);
  for (const Point point : board.points()) {
    for (unsigned line = 0; line < kDirections.size(); ++line) {
      const network::LineKind kind = lines.kind_of(position.flanks(point, line));
      add(board.is_empty(point) && lines.has_stones(kind) ? kind : 0);
    }
  }
  return fields;
}

}  // namespace

std::size_t write_examples(std::span<const TrainingGame> games, const std::string& folder) {
  std::filesystem::create_directories(folder);
  const network::Lines lines;
  cli::Output tables_file(folder + "/lines.json");
  tables_file.write(api::to_line(lines_json(lines)));
  tables_file.commit();

  std::map<Rule, RuleTables> tables;
  std::map<std::string, cli::Output> files;
  std::size_t count = 0;
  for (const TrainingGame& game : games) {
    const Rule rule = game.setup.rule;
    const std::string path = concat(folder, '/', name_of(rule), '-', game.setup.side, ".examples");
    cli::Output& file = files.try_emplace(path, path).first->second;
    for_each_lesson(tables.try_emplace(rule, rule).first->second, game, [&](const Lesson& lesson) {
      const std::vector<std::int16_t> fields = example_of(lines, lesson);
      file.write({reinterpret_cast<const char*>(fields.data()), fields.size() * sizeof fields[0]});
      ++count;
    });
  }
  for (auto& [path, file] : files) file.commit();
  return count;
}

}  // namespace quadrille::omok::tune
