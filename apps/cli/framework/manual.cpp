#include "cli/framework/manual.h"

#include "core/text.h"

namespace quadrille::cli {
namespace {

constexpr std::string_view kConventions = R"(.SH DESCRIPTION
A command reads its FILEs, or standard input when there is none or it is \-.
Formats are told apart by content.
Each item is answered in input order.
A bad one gets FILE:LINE: cause on standard error and a line in its place in the output,
and the others are still answered.
)";

constexpr std::string_view kExitStatus = R"(.SH EXIT STATUS
.TP
.B 0
Every item was answered. "No solution" is an answer.
.TP
.B 1
Any other failure, such as output that cannot be written.
.TP
.B 2
Bad input or usage.
)";

// Roff would turn hyphens and quotes into signs that no shell takes.
std::string escaped(std::string_view text) {
  std::string roff = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '\'': roff += "\\(aq"; break;
      case '~': roff += "\\(ti"; break;
      default: roff += c;
    }
  }
  return roff;
}

std::string describe(const OptionOutline& option) {
  const std::string value = option.choices.empty() ? option.placeholder : "CHOICE";
  std::string roff = concat(".TP\n\\fB", escaped(option.name), "\\fR");
  if (!value.empty()) roff += concat(" \\fI", escaped(value), "\\fR");
  roff += concat('\n', escaped(option.help), ".\n");
  if (!option.choices.empty()) roff += escaped("One of " + join(option.choices, ", ")) + ".\n";
  if (option.required) roff += "Required.\n";
  if (!option.default_value.empty())
    roff += concat("Default: ", escaped(option.default_value), ".\n");
  if (!option.variable.empty()) roff += concat("Also set by \\fB", option.variable, "\\fR.\n");
  return roff;
}

std::string examples_of(const Outline& command) {
  std::string roff;
  for (const std::string& line : command.examples) roff += concat(".IP $ 2\n", escaped(line), '\n');
  return roff;
}

std::string describe_commands(const Outline& group, const std::string& path) {
  std::string roff;
  for (const Outline& command : group.commands) {
    const std::string name = concat(path, ' ', command.name);
    roff += describe_commands(command, name);
    if (!command.commands.empty()) continue;
    roff += concat(".SS ", name, '\n', escaped(command.description), ".\n");
    for (const OptionOutline& option : command.options) {
      if (option.name != "--help") roff += describe(option);
    }
    roff += examples_of(command);
  }
  return roff;
}

}  // namespace

std::string manual_page(const Outline& tool, std::string_view version) {
  std::string roff = concat(
      ".TH QUADRILLE 1 \"\" \"", version, "\"\n.nh\n.ad l\n",  //
      ".SH NAME\n", tool.name, " \\- ", escaped(tool.description), '\n', ".SH SYNOPSIS\n.B ",
      tool.name, '\n', "[\\fIGAME\\fR] \\fICOMMAND\\fR [\\fIOPTION\\fR]... [\\fIFILE\\fR]...\n",
      kConventions, ".SH OPTIONS\n");
  for (const OptionOutline& option : tool.options) roff += describe(option);
  return concat(roff, ".SH COMMANDS\n", describe_commands(tool, tool.name), kExitStatus,
                ".SH EXAMPLES\n", examples_of(tool));
}

}  // namespace quadrille::cli
