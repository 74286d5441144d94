#include <algorithm>
#include <array>

#include "api/fifteen/page.h"
#include "cli/commands/commands.h"
#include "cli/framework/input.h"
#include "cli/framework/output.h"

namespace quadrille::cli {
namespace {

struct Embedded {
  std::string_view name;
  std::string_view text;
};

// The site's own pictures, wording and style sheet, put here by cmake/Embed.cmake.
constexpr std::array kPictures{
#include "fifteen_pictures.inc"
};
constexpr std::array kWordings{
#include "fifteen_wordings.inc"
};

constexpr std::array kStyleSheets{
#include "fifteen_style_sheets.inc"
};

struct ExportOptions {
  std::string out;
  std::string language = "en";
  std::vector<std::string> pictures;
  std::optional<std::uint64_t> seed;
};

std::vector<std::string> languages() {
  std::vector<std::string> names;
  names.reserve(kWordings.size());
  for (const Embedded& wording : kWordings) names.emplace_back(wording.name);
  return names;
}

Result<std::string> make_page(const ExportOptions& options) {
  auto wording = parse_json(std::ranges::find(kWordings, options.language, &Embedded::name)->text);
  if (!wording) return pass_on(wording);

  api::PageOrder order{.wording = std::move(*wording),
                       .style_sheet = std::string(kStyleSheets.front().text),
                       .seed = options.seed.value_or(0)};
  for (const Embedded& picture : kPictures) {
    order.stock.push_back({std::string(picture.name), std::string(picture.text)});
  }
  for (const std::string& path : options.pictures) {
    auto bytes = read_file(path);
    if (!bytes) {
      bytes.error().message.insert(0, path + ": ");
      return pass_on(bytes);
    }
    order.own.push_back({path, std::move(*bytes)});
  }
  return api::fifteen_page(order);
}

}  // namespace

void add_fifteen_export_command(const Command& tool) {
  Command command = tool.command("fifteen").command(
      "export", "Write ten picture puzzles as one HTML page that needs no script");
  auto& options = command.make<ExportOptions>();
  command.option("--out", options.out, "The page to write (default: standard output)")
      .placeholder("FILE")
      .choice("--lang", options.language, languages(), "The page's language")
      .option("--picture", options.pictures,
              "A picture of your own: PNG, JPEG, GIF, WebP, AVIF or SVG. Up to ten")
      .placeholder("IMAGE")
      .option("--seed", options.seed, "Other scrambles than those of the site's page")
      .example("quadrille fifteen export --out puzzle.html")
      .example("quadrille fifteen export --out gift.html --lang ko --picture cat.jpg")
      .action([&options] {
        const auto page = make_page(options);
        if (!page) return refuse(page.error());
        Output output(options.out);
        output.write(*page);
        output.commit();
        return Exit::kAnswered;
      });
}

}  // namespace quadrille::cli
