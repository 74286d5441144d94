#include <gtest/gtest.h>

#include "io/base64.h"
#include "io/json_reader.h"
#include "io/reader.h"

namespace quadrille {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view bytes, std::size_t piece_size) {
  Lines lines;
  const LineSplitter::Sink keep = [&](const Line& line) {
    lines.push_back(concat(line.number, ':', line.too_long ? "too long" : line.text));
  };
  LineSplitter splitter;
  for (std::size_t at = 0; at < bytes.size(); at += piece_size) {
    splitter.feed(bytes.substr(at, piece_size), keep);
  }
  splitter.finish(keep);
  return lines;
}

TEST(Lines, AreTheSameWithAnyEndsAndHoweverTheBytesArrive) {
  const Lines expected{"1:a é", "2:", "3:오목 😀"};
  for (const std::string& file : Lines{
           "a é\n\n오목 😀\n",
           "a é\r\n\r\n오목 😀",
           "a é\r\r오목 😀\r",
           "\uFEFFa é\r\n\n\uFEFF오목 😀\r\n",
       }) {
    for (const std::size_t piece_size : {1, 2, 3, 5, 100}) {
      EXPECT_EQ(lines_of(file, piece_size), expected) << file << " by " << piece_size;
    }
  }
}

TEST(Lines, OneOverTheLimitIsReportedOnceAndCostsNoOther) {
  const std::string file = "a\n" + std::string(kLongestItem + 1, 'x') + "\nb";
  for (const std::size_t piece_size : {std::size_t{1} << 20U, file.size()}) {
    EXPECT_EQ(lines_of(file, piece_size), (Lines{"1:a", "2:too long", "3:b"}));
  }
  EXPECT_EQ(lines_of(std::string(kLongestItem, 'x'), 1 << 20).at(0).size(), kLongestItem + 2);
}

Lines json_of(std::string_view file) {
  FoundItems<std::string> items;
  const JsonLines::Sink keep = [&](const JsonText& text) {
    read_json_items(
        text, [](const Json& json) { return json.is_object(); },
        [](const Json& json) { return json.dump(); }, items);
  };
  JsonLines lines;
  for_each_line(file, 1, [&](const Line& line) {
    if (!lines.read_line(line, keep) && !line.text.empty()) keep({line.number, line.text});
  });
  lines.finish(keep);
  Lines found;
  for (const auto& [line, json] : items) {
    found.push_back(concat(line, ':', json ? *json : json.error().code));
  }
  return found;
}

TEST(JsonReader, ReadsLinesAndSpreadOutValuesAndSurvivesACutOffOne) {
  EXPECT_EQ(json_of("{\"a\":1}\n\n{\n  \"b\": {\n  }\n}\n{\"c\":\n{\"d\":4}\nnonsense\n"),
            (Lines{R"(1:{"a":1})", R"(3:{"b":{}})", "7:json.cut_off", R"(8:{"d":4})",
                   "9:json.malformed"}));
}

TEST(Json, NestsToTheLimitAndNoDeeper) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + R"("[[\"[")" + std::string(depth, ']');
  };
  EXPECT_TRUE(parse_json(nested(64)));
  EXPECT_EQ(parse_json(nested(65)).error().code, "json.too_deep");
}

TEST(Json, KeepsTheOrderOfFieldsAndTheLastValueOfARepeatedOne) {
  EXPECT_EQ(parse_json(R"({"b":1,"a":[-2,0.5,true,null,{},[]],"b":"x"})")->dump(),
            R"({"b":"x","a":[-2,0.5,true,null,{},[]]})");
  EXPECT_EQ(parse_json("[1e999]").error().code, "json.number_too_large");
  EXPECT_EQ(parse_json("{} 1").error().code, "json.malformed");
}

TEST(Base64, MatchesTheVectorsOfItsStandard) {
  const Lines encoded{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
  for (std::size_t length = 0; length < encoded.size(); ++length) {
    const std::string bytes = std::string("foobar").substr(0, length);
    EXPECT_EQ(to_base64(bytes), encoded[length]);
    EXPECT_EQ(from_base64(encoded[length]).value(), bytes);
  }
}

TEST(Error, FillsInDetailsWithoutReadingThemAsTemplates) {
  EXPECT_EQ(fail("x", "{a} in row {b}", {{"a", "{b}"}, {"b", 3}}).error().message, "{b} in row 3");
  EXPECT_LT(fail("x", "{a}", {{"a", std::string(10'000, 'x')}}).error().message.size(), 200U);
}

}  // namespace
}  // namespace quadrille
