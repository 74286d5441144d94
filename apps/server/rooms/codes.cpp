#include "server/rooms/codes.h"

#include <algorithm>
#include <random>

#include "server/rooms/requests.h"

namespace quadrille::server {
namespace {

constexpr std::size_t kCodeLength = 6;
// No two of them are easily taken for each other, as O and 0, or S and 5, would be.
constexpr std::string_view kCodeLetters = "346789ACDEFGHJKMNPQRTVWXY";

std::unexpected<Error> no_such_code() {
  return fail("room.no_such_code", "no open race has this code");
}

// People add spaces and dashes, and use either case.
Result<std::string> read_code(const Request& request) {
  std::string code = join(words(path_segments(request.path).value().at(2), " -"), "");
  for (char& letter : code) letter = is_letter(letter) ? to_lower(letter) - 'a' + 'A' : letter;
  if (code.size() != kCodeLength || code.find_first_not_of(kCodeLetters) != std::string::npos) {
    return no_such_code();
  }
  return code;
}

Result<Json> where_code_leads(Batch& batch, const std::string& id) {
  const auto room = batch.open(id);
  if (!room || !(*room)->match().is_open()) return no_such_code();
  return api::with_details({{(*room)->kind().noun, id}}, {{"game", (*room)->match().game()}});
}

}  // namespace

std::string new_code(Store& store) {
  std::random_device entropy;
  std::uniform_int_distribution<std::size_t> letter(0, kCodeLetters.size() - 1);
  std::string code(kCodeLength, ' ');
  do {
    std::ranges::generate(code, [&] { return kCodeLetters[letter(entropy)]; });
  } while (store.room_with_code(code));
  return code;
}

void add_code_route(Router& router, Ledger& ledger) {
  router.add("GET", "/api/codes/*", [&ledger](const Request& request, const Reply& reply) {
    const auto code = read_code(request);
    if (!code) return reply(refusal(code.error()));
    const auto find = [code](Batch& batch) -> Result<std::string> {
      const auto id = batch.store().room_with_code(*code);
      if (!id) return no_such_code();
      return *id;
    };
    ledger.run({}, find, [&ledger, reply](const Result<std::string>& id) {
      if (!id) return reply(refusal(id.error()));
      ledger.run(
          {*id, {.wants_state = true}}, [id](Batch& batch) { return where_code_leads(batch, *id); },
          answering(reply));
    });
  });
}

}  // namespace quadrille::server
