#include "api/fifteen/page.h"

#include "api/context.h"
#include "core/text.h"
#include "fifteen/formats/page/page.h"
#include "fifteen/formats/page/picture.h"
#include "io/base64.h"

namespace quadrille::api {
namespace {

namespace page = fifteen::page;

std::string phrase(const Json& wording, std::string_view key) {
  return wording.at(concat("fifteen.page.", key)).get<std::string>();
}

page::Wording read_wording(const Json& json) {
  return {.language = phrase(json, "language"),
          .title = phrase(json, "title"),
          .lead = phrase(json, "lead"),
          .choose = phrase(json, "choose"),
          .reset = phrase(json, "reset"),
          .solved = phrase(json, "solved"),
          .numbers = phrase(json, "numbers"),
          .minimal = phrase(json, "minimal"),
          .past_column = phrase(json, "past_column"),
          .past_row = phrase(json, "past_row"),
          .how = phrase(json, "how"),
          .explanation = {phrase(json, "how_play"), phrase(json, "how_state"),
                          phrase(json, "how_rules")}};
}

Result<page::Picture> read_picture(const PictureFile& file, std::string title) {
  const auto type = page::picture_type(file.bytes);
  if (!type) {
    return fail("fifteen.not_a_picture",
                "{file} is not a whole PNG, JPEG, GIF, WebP, AVIF or SVG picture",
                {{"file", file.name}});
  }
  return page::Picture{std::move(title), *type, to_base64(file.bytes)};
}

Result<std::vector<PictureFile>> read_files(const Json& list) {
  std::vector<PictureFile> files;
  for (const Json& file : list) {
    auto bytes = from_base64(file.at("base64").get<std::string>());
    if (!bytes) return pass_on(bytes);
    files.push_back({file.at("name").get<std::string>(), std::move(*bytes)});
  }
  return files;
}

Result<Json> page_call(const Json& params) {
  auto stock = read_files(params.at("stock"));
  if (!stock) return pass_on(stock);
  auto own = read_files(params.at("own"));
  if (!own) return pass_on(own);
  auto html = fifteen_page({.wording = params.at("wording"),
                            .stock = std::move(*stock),
                            .own = std::move(*own),
                            .seed = params.value("seed", std::uint64_t{0})});
  if (!html) return pass_on(html);
  return Json{{"html", std::move(*html)}};
}

}  // namespace

Result<std::string> fifteen_page(const PageOrder& order) {
  const std::size_t games = order.stock.size();
  const std::size_t own = order.own.size();
  if (own > games) {
    return fail("fifteen.too_many_pictures", "the page holds {max} pictures, not {count}",
                {{"max", games}, {"count", own}});
  }
  std::vector<page::Picture> pictures;
  for (std::size_t game = 0; game < games; ++game) {
    const PictureFile& file = game < own ? order.own[game] : order.stock[game - own];
    auto picture =
        read_picture(file, game < own ? concat(phrase(order.wording, "own"), ' ', game + 1)
                                      : phrase(order.wording, concat("picture.", file.name)));
    if (!picture) return pass_on(picture);
    pictures.push_back(std::move(*picture));
  }
  return page::write_page(read_wording(order.wording), pictures, order.seed);
}

void add_fifteen_page(Context& context) { context.add_call("fifteen.page", page_call); }

}  // namespace quadrille::api
