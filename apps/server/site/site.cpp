#include "server/site/site.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "server/digest.h"
#include "server/http/negotiation.h"
#include "server/site/content_type.h"
#include "server/site/policy.h"

namespace quadrille::server {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;

struct Coding {
  std::string_view name;
  std::string_view suffix;
};

// Smallest first, which settles a tie between the client's weights.
constexpr std::array kCodings{Coding{"br", ".br"}, Coding{"gzip", ".gz"}, Coding{kIdentity, ""}};

// Copying a site may write a compressed file a moment before its original.
constexpr auto kCopyingTime = 10s;

constexpr std::string_view kNotFoundHead = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Page not found · Quadrille</title>
)";
constexpr std::string_view kNotFoundStyle = R"(
html { color-scheme: light dark; font: 1.125rem/1.5 system-ui, sans-serif; }
body { display: grid; place-content: center; min-height: 90vh; text-align: center; }
)";
constexpr std::string_view kNotFoundBody = R"(
<main>
<h1>404</h1>
<p>There is no page here.
<p lang="ko">페이지를 찾을 수 없습니다.
<p lang="ru">Такой страницы нет.
)";

// Links are relative, here and in redirects, because a proxy may have put the site under a path.
Response not_found(const Request& request) {
  std::string home = "./";
  for (auto depth = std::ranges::count(request.path, '/'); depth > 1; --depth) home += "../";
  Response response =
      uncached(Status::kNotFound, kHtml,
               concat(kNotFoundHead, "<style>", kNotFoundStyle, "</style>", kNotFoundBody,
                      "<p><a href=\"", home, "\">Quadrille</a>\n</main>\n"));
  response.headers.emplace_back("Content-Security-Policy",
                                concat("default-src 'none'; script-src 'none'; style-src 'sha256-",
                                       sha256_base64(kNotFoundStyle),
                                       "'; img-src 'self'; base-uri 'none'; form-action 'none'"));
  return response;
}

Response redirect_into_folder(const Request& request) {
  const std::string folder = request.path.substr(request.path.rfind('/'));
  const std::string query = request.query.empty() ? "" : concat('?', request.query);
  return {
      .status = Status::kMovedPermanently,
      .headers = {{"Location", concat('.', folder, '/', query)}, {"Cache-Control", "no-cache"}}};
}

// The file's name within the site, if every segment of the path is one plain name.
std::optional<fs::path> file_name(std::string_view path) {
  auto segments = path_segments(path);
  if (!segments) return std::nullopt;
  if (segments->back().empty()) segments->back() = "index.html";
  fs::path name;
  for (const std::string& segment : *segments) {
    if (!platform::is_plain_name(segment)) return std::nullopt;
    name /= segment;
  }
  return name;
}

struct Variant {
  std::string_view coding;
  std::shared_ptr<const File> file;
};

std::optional<Variant> choose_variant(Folder& folder, const fs::path& name, const File& original,
                                      std::string_view accept_encoding) {
  std::optional<Variant> best;
  double best_weight = 0;
  for (const auto& [coding, suffix] : kCodings) {
    const double weight = weight_of(coding, accept_encoding);
    if (weight <= best_weight) continue;
    const auto file = folder.read(concat(name.string(), suffix));
    // An original that was edited later must not hide behind its old compressed copy.
    if (!file || file->version.modified + kCopyingTime < original.version.modified) continue;
    best = Variant{coding, file};
    best_weight = weight;
  }
  return best;
}

std::string policy_for(Folder& folder, const fs::path& name) {
  const std::string_view type = content_type_of(name);
  const bool is_page = type == kHtml || type == kSvg;
  const auto own = is_page ? folder.read(concat(name.string(), kPolicySuffix)) : nullptr;
  const std::string policy = own ? join(words(*own->bytes), " ") : "";
  return policy.empty() ? std::string(kAppPolicy) : policy;
}

// As the build writes it: assets/NAME-HASH.EXTENSION.
bool is_named_by_content(const fs::path& name) {
  constexpr std::size_t kHashLength = 8;
  const std::string stem = name.stem().string();
  return name.generic_string().starts_with("assets/") && stem.size() > kHashLength &&
         stem[stem.size() - kHashLength - 1] == '-';
}

std::string cache_control_for(const fs::path& name) {
  return is_named_by_content(name) ? "public, max-age=31536000, immutable" : "no-cache";
}

}  // namespace

Response Site::answer(const Request& request) {
  if (request.method != "GET" && request.method != "HEAD") return method_not_allowed("GET, HEAD");
  const auto name = file_name(request.path);
  if (!name) return not_found(request);
  const auto original = folder_.read(*name);
  if (!original) {
    return folder_.has_folder(*name) ? redirect_into_folder(request) : not_found(request);
  }
  const auto variant =
      choose_variant(folder_, *name, *original, request.header("accept-encoding").value_or(""));
  if (!variant) {
    return error_response(Status::kNotAcceptable, "http.no_acceptable_coding",
                          "Accept-Encoding refuses every form of this file");
  }

  Response response{.headers = {{"ETag", variant->file->etag},
                                {"Cache-Control", cache_control_for(*name)},
                                {"Vary", "Accept-Encoding"},
                                {"Content-Security-Policy", policy_for(folder_, *name)}}};
  if (names_etag(request.header("if-none-match").value_or(""), variant->file->etag)) {
    response.status = Status::kNotModified;
    return response;
  }
  response.headers.emplace_back("Content-Type", content_type_of(*name));
  if (variant->coding != kIdentity)
    response.headers.emplace_back("Content-Encoding", variant->coding);
  response.body = variant->file->bytes;
  return response;
}

}  // namespace quadrille::server
