// The files and links of the other kinds.

#include "sudoku/formats/fpuzzles.h"

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "io/lz_string.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "sudoku/solve/any_kind.h"
#include "support/reference.h"

namespace quadrille::sudoku {
namespace {

std::string four_by_four(std::string_view more, std::string_view first_square = "{}") {
  return concat(R"({"size":4,"grid":[[)", first_square,
                ",{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]", more, '}');
}

std::string refusal_of(std::string_view text) {
  const Result<Puzzle> puzzle = read_one_puzzle(text);
  return puzzle ? "none" : puzzle.error().message;
}

TEST(Fpuzzles, NamesTheRuleAndThePlaceOfAFault) {
  const std::map<std::string, std::string> refusals{
      {four_by_four(R"(,"killercage":[{"cells":["R1C2","R2C2"],"value":"8"}])"),
       "no digits can make 8 in the killercage at r1c2"},
      {four_by_four(R"(,"killercage":[{"cells":["R1C2"],"value":"?"}])"),
       "killercage at r1c2 has the value '?', which is no number from 0 to 9999"},
      {four_by_four(R"(,"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4","R2C4"]]}])"),
       "no digits can keep the thermometer at r1c1"},
      {four_by_four(R"(,"renban":[{"lines":[["R1C1","R5C1"]]}])"),
       "renban has the cell R5C1, which is no place for it on a 4x4 grid"},
      {four_by_four(R"(,"sandwichsum":[{"cell":"R0C0","value":"2"}])"),
       "sandwichsum has the cell R0C0, which is no place for it on a 4x4 grid"},
      {four_by_four(R"(,"difference":[{"cells":["R1C1"]}])"),
       "difference is not written as f-puzzles writes it"},
      {four_by_four(R"(,"snake":[{"cells":["R1C1"]}])"), "the rule 'snake' is not supported"},
      {four_by_four(R"(,"fogofwar":["R1C1"])"), "the rule 'fogofwar' is not supported"},
      {four_by_four(R"(,"antiqueen":true)"), "the rule 'antiqueen' is not supported"},
      {four_by_four(R"(,"negative":["quadruple"])"),
       "the rule 'negative quadruple' is not supported"},
      {four_by_four("", R"({"region":1})"), "the region at r1c2 has 3 cells instead of 4"},
      {four_by_four("", R"({"value":5,"given":true})"),
       "r1c1 has '5' as its value, which this grid cannot have"},
      {four_by_four(R"(,"successMessage":"Well done","antiking":false,"arrow":[])"), "none"},
      {R"({"size":25,"grid":[[{}]]})", "a grid's size is a number from 3 to 16"},
      {R"({"size":4,"grid":[[{}]]})", "the grid does not have 4 rows of 4 cells"},
      {"2x2:a1d2b3d3", "the givens of this Solo ID do not fit its size"},
      {"4j:p,aaaa", "the regions of this Solo ID do not fit its size"},
  };
  for (const auto& [text, message] : refusals) EXPECT_EQ(refusal_of(text), message) << text;
}

TEST(Fpuzzles, SaysWhyALinkCannotBeOpened) {
  const std::string payload = pack_json(four_by_four(""));
  const std::map<std::string, std::string> codes{
      {"https://f-puzzles.com/?load=" + payload.substr(0, payload.size() - 8), "link.cut_off"},
      {"https://f-puzzles.com/?load=" +
           pack_json(four_by_four(concat(R"(,"title":")", std::string(1'100'000, 'a'), '"'))),
       "link.too_long"},
      {"https://f-puzzles.com/?id=y5ztkmqq", "sudoku.short_link"},
      {"https://sudokupad.app/a1b2c3d4e5", "sudoku.short_link"},
      {"https://sudokupad.app/scl" + payload, "sudoku.drawing_link"},
      {"https://sudokumaker.app/?puzzle=" + payload, "sudoku.foreign_link"},
  };
  for (const auto& [link, code] : codes)
    EXPECT_EQ(read_one_puzzle(link).error().code, code) << link.substr(0, 60);
}

TEST(Fpuzzles, KeepsWordsAndDrawingsThroughALink) {
  const Puzzle puzzle =
      read_one_puzzle(
          four_by_four(
              R"(,"title":"스도쿠 🦋 <b>","line":[{"lines":[["R0C1","R1C1"]],"outlineC":"javascript:"}])",
              R"({"value":2})"))
          .value();
  EXPECT_EQ(puzzle.entries[cell_at(0, 0)], to_digit(2));
  const Puzzle again = read_one_puzzle(write_fpuzzles_link(puzzle).value()).value();
  EXPECT_EQ(again.rules->design().title, "스도쿠 🦋 <b>");
  EXPECT_EQ(again.rules->design().drawings.at(0).cells, (std::vector<Pos>{{0, -1}, {0, 0}}));
  EXPECT_EQ(again.rules->design().drawings.at(0).ink, "");
  EXPECT_EQ(write_puzzle(find_format("line").value(), puzzle).error().code,
            "sudoku.classic_format");
}

class FpuzzlesOnReference : public testing::ReferenceTest {
 protected:
  static std::vector<Json> items_of(std::string_view name) {
    std::vector<Json> items;
    for (const std::string& line :
         testing::reference_lines(concat("sudoku/variants/data/", name, ".jsonl")))
      items.push_back(Json::parse(line));
    return items;
  }
};

TEST_F(FpuzzlesOnReference, PacksAsTheOtherSitesDo) {
  for (const Json& item : items_of("setters-cc-by")) {
    const std::string link = item["link"];
    const std::string json = unpack_json(link).value();
    EXPECT_EQ(Json::parse(json)["grid"], item["fpuzzles"]["grid"]) << item["id"].dump();
    // The library ends with a symbol of padding where the last one is full.
    if (!json.contains("\\u")) {
      EXPECT_TRUE(link.starts_with(trim(pack_json(json), "="))) << item["id"].dump();
    }
  }
}

TEST_F(FpuzzlesOnReference, OpensEveryFormOfLink) {
  std::map<std::string, Json> puzzles;
  for (const char* name : {"setters-cc-by", "sudokusolver-tests"}) {
    for (const Json& item : items_of(name)) puzzles[item["id"]] = item["fpuzzles"];
  }
  for (const std::vector<std::string>& row :
       testing::reference_table("sudoku/variants/data/links.tsv")) {
    const Result<Puzzle> puzzle = read_one_puzzle(row[2]);
    const bool is_drawing = row[0].starts_with("scl") || row[0].starts_with("ctc");
    EXPECT_EQ(puzzle ? write_fpuzzles(puzzle->setup()) : Json(puzzle.error().code),
              is_drawing ? Json("sudoku.drawing_link")
                         : write_fpuzzles(read_fpuzzles(puzzles.at(row[1])).value()))
        << row[0];
  }
}

TEST_F(FpuzzlesOnReference, SolvesEverySoloId) {
  for (const Json& item : items_of("solo-ids")) {
    const Puzzle puzzle = read_one_puzzle(item["solo"].get<std::string>()).value();
    const SolveResult result = solve(puzzle.setup()).value();
    EXPECT_EQ(result.solutions, Solutions::kUnique) << item["solo"].dump();
    EXPECT_EQ(to_text(result.solution, *puzzle.rules), item["solution"].get<std::string>());
  }
}

TEST_F(FpuzzlesOnReference, SaysWhereRulesAreInProse) {
  for (const Json& item : items_of("rules-in-prose")) {
    EXPECT_EQ(only_solution(read_fpuzzles(item["fpuzzles"]).value()).error().code,
              "sudoku.rules_in_prose");
  }
}

}  // namespace
}  // namespace quadrille::sudoku
