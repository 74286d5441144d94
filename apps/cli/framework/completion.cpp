#include "cli/framework/completion.h"

#include <algorithm>
#include <string_view>

#include "core/text.h"

namespace quadrille::cli {
namespace {

bool names_a_file(const OptionOutline& option) {
  return std::ranges::contains(words("FILE IMAGE DIR FOLDER PATH_OR_URL"), option.placeholder);
}

const OptionOutline* option_with_value(const Outline& command, std::string_view name) {
  const auto option = std::ranges::find(command.options, name, &OptionOutline::name);
  return option == command.options.end() || option->placeholder.empty() ? nullptr : &*option;
}

class Candidates {
 public:
  explicit Candidates(std::string_view begun) : begun_(begun) {}

  void offer(std::string_view word, std::string_view description = "") {
    if (word.starts_with(begun_)) lines_ += concat(word, '\t', description, '\n');
  }
  [[nodiscard]] const std::string& lines() const { return lines_; }

 private:
  std::string_view begun_;
  std::string lines_;
};

// `lead` is "--option=" where the value is joined to its option.
std::optional<std::string> complete_value(const OptionOutline& option, std::string_view word,
                                          std::string_view lead) {
  if (names_a_file(option)) return std::nullopt;
  Candidates candidates(word);
  for (const std::string& choice : option.choices) candidates.offer(concat(lead, choice));
  return candidates.lines();
}

std::optional<std::string> complete_word(const Outline& command, std::string_view word) {
  const std::size_t equals = word.find('=');
  if (const auto* option = option_with_value(command, word.substr(0, equals));
      option != nullptr && equals != std::string_view::npos) {
    return complete_value(*option, word, word.substr(0, equals + 1));
  }
  Candidates candidates(word);
  if (word.starts_with('-') || command.commands.empty()) {
    for (const OptionOutline& option : command.options) {
      if (!option.is_positional()) {
        candidates.offer(option.name, option.help);
      } else if (!word.starts_with('-')) {
        return option.choices.empty() ? std::nullopt : complete_value(option, word, "");
      }
    }
  }
  for (const Outline& child : command.commands) candidates.offer(child.name, child.description);
  return candidates.lines();
}

}  // namespace

std::optional<std::string> complete(const Outline& tool, std::span<const std::string> typed) {
  if (typed.empty()) return complete_word(tool, "");
  const Outline* command = &tool;
  const OptionOutline* awaits_value = nullptr;
  for (const std::string& word : typed.first(typed.size() - 1)) {
    const auto child = std::ranges::find(command->commands, word, &Outline::name);
    if (child != command->commands.end()) command = &*child;
    awaits_value = awaits_value != nullptr ? nullptr : option_with_value(*command, word);
  }
  return awaits_value != nullptr ? complete_value(*awaits_value, typed.back(), "")
                                 : complete_word(*command, typed.back());
}

}  // namespace quadrille::cli
