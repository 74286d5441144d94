// The engine's JSON calls, a request a line.

#include "api/context.h"
#include "api/games.h"
#include "core/text.h"
#include "fuzz/fuzzer.h"

namespace quadrille::fuzz {
namespace {

// A search may run for as long as its caller allows, which would be mistaken for a hang.
std::string with_little_effort(std::string_view request) {
  auto json = parse_json(request);
  if (!json || !json->contains("params") || !json->at("params").is_object()) {
    return std::string(request);
  }
  for (const char* effort : {"attempts", "time_ms"}) {
    Json& allowed = json->at("params")[effort];
    if (!allowed.is_number() || allowed > 1 || allowed < -1) allowed = 1;
  }
  return api::to_line(*json);
}

}  // namespace

void try_input(std::string_view input) {
  api::Context context;
  api::add_all_games(context);
  for (const std::string_view request : words(input, "\n")) {
    const std::string reply = context.answer(with_little_effort(request));
    require(reply.starts_with(R"({"ok":)") || reply.starts_with(R"({"error":{"code":")"),
            "a reply is an answer or a coded error");
  }
}

}  // namespace quadrille::fuzz
