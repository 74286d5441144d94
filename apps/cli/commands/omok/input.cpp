#include "cli/commands/omok/input.h"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "api/omok/json.h"
#include "omok/formats/files.h"

namespace quadrille::cli {
namespace {

// Files name their code page as Windows and browsers do, which read these names generously.
std::string iconv_name(const std::string& charset) {
  const std::string name = to_lower(charset);
  if (name.contains("5601") || name == "euc-kr" || name.ends_with("949")) return "CP949";
  if (name == "gb2312" || name == "gbk") return "GB18030";
  if (name.contains("jis") && name.starts_with('s')) return "CP932";
  return parse_int(name) ? "CP" + name : charset;
}

Result<std::string> to_utf8(std::string_view bytes, const std::string& charset) {
  iconv_t converter = iconv_open("UTF-8", iconv_name(charset).c_str());
  if (std::bit_cast<std::intptr_t>(converter) == -1) {
    return fail("omok.unknown_encoding", "\"{charset}\" is not a known code page",
                {{"charset", charset}});
  }
  std::string source(bytes);
  std::string text(bytes.size() * 4, '\0');
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) {
    return fail("omok.bad_encoding", "byte {offset} of the record is not {charset}",
                {{"offset", bytes.size() - in_left + 1}, {"charset", charset}});
  }
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

const OmokInput& add_omok_input(Command& command) {
  auto& input = command.make<OmokInput>();
  input.batch = &add_batch_options(command);
  std::vector<std::string> rules;
  rules.reserve(omok::kRules.size());
  for (const omok::Rule rule : omok::kRules) rules.emplace_back(name_of(rule));
  command.choice("--rule", input.rule, rules, "The rule set (default: the file's, or freestyle)")
      .option("--size", input.size, {omok::kMinSide, omok::kMaxSide},
              "The board's side, where the file gives none")
      .option("--encoding", input.encoding,
              "The code page of files that declare none, such as CP949")
      .placeholder("NAME");
  return input;
}

Exit answer_each_game(
    const OmokInput& input,
    const std::function<Answer(const omok::Document&, const omok::State&)>& answer) {
  const std::vector<std::string>& files = input.batch->files;
  const omok::ReadOptions options{
      .side = input.size,
      .rule = omok::parse_rule(input.rule).value_or(omok::Rule::kFreestyle),
      .overrule = !input.rule.empty(),
      .joins_lines = !files.empty() && !std::ranges::contains(files, "-"),
      .charset = input.encoding,
      .to_utf8 = to_utf8,
      .from_json = omok::document_from_json};
  return answer_each(
      *input.batch, [&] { return omok::DocumentReader(options); },
      [&](const omok::Document& document) -> Answer {
        const auto state = document.play_out();
        return state ? answer(document, *state) : pass_on(state);
      });
}

}  // namespace quadrille::cli
