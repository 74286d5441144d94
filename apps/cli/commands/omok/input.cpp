#include "cli/commands/omok/input.h"

#include <algorithm>

#include "omok/formats/reader.h"

namespace quadrille::cli {
namespace {

Result<std::string> to_utf8(std::string_view bytes, const std::string& charset) {
  const std::optional<std::string> text = from_code_page(bytes, charset);
  if (!text) {
    return fail("omok.unknown_encoding", "\"{charset}\" is not a known code page",
                {{"charset", charset}});
  }
  if (!text->contains("\uFFFD") && !text->contains('\x1A')) return *text;
  return fail("omok.bad_encoding", "the record is not in {charset}", {{"charset", charset}});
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
      .to_utf8 = to_utf8};
  return answer_each(
      *input.batch, [&] { return omok::DocumentReader(options); },
      [&](const omok::Document& document) -> Answer {
        const auto state = document.play_out();
        return state ? answer(document, *state) : pass_on(state);
      });
}

}  // namespace quadrille::cli
