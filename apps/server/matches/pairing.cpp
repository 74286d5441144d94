#include "server/matches/pairing.h"

#include <random>

#include "server/digest.h"
#include "server/matches/kinds.h"
#include "server/matches/names.h"
#include "server/matches/turns.h"
#include "server/rooms/requests.h"
#include "server/store/searches.h"

namespace quadrille::server {
namespace {

std::string seat_strangers(Batch& batch, const OpponentSearch& first,
                           const OpponentSearch& second) {
  // With a clock, a stranger who walks away loses.
  const GameClock clock = GameClock::of(300'000, 5000);
  const std::uint32_t seed = std::random_device()();
  const Roster roster{first.seeker, {first.seeker}, {generated_name(seed, 0)}};
  std::string id = random_id();
  batch.create(id,
               Room(kTurns, {std::make_unique<Turns>(first.wish, seed % 2, clock), roster}, {}));
  const Json guest = {{"key", second.seeker}, {"name", generated_name(seed, 1)}};
  std::ignore = batch.act(id, {std::string(Action::kJoin), guest});
  return id;
}

std::optional<std::string> pair_up(Batch& batch, const OpponentSearch& own, bool withdraws) {
  Searches searches(batch.store(), own);
  if (auto room = searches.room()) return room;
  const auto other = withdraws ? std::nullopt : searches.find_another();
  if (!other) {
    withdraws ? searches.withdraw() : searches.renew();
    return std::nullopt;
  }
  std::string room = seat_strangers(batch, *other, own);
  searches.pair_with(*other, room);
  return room;
}

}  // namespace

void add_pairing_route(Router& router, Ledger& ledger) {
  router.add("POST", "/api/pairings", [&ledger](const Request& request, const Reply& reply) {
    const auto key = read_key(request);
    if (!key) return reply(refusal(key.error()));
    Fields fields = read_fields(request);
    const std::string id = concat(*key, ':', fields.id());
    const bool withdraws = fields.flag("withdraw", false);
    const auto setup = Turns::read_setup(fields);
    if (!setup) return reply(json_response(Status::kBadRequest, setup.error()));

    const auto work = [own = OpponentSearch{id, *key, *setup}, withdraws](Batch& batch) {
      return Result<Json>(Json{{"room", pair_up(batch, own, withdraws)}});
    };
    // No room has such an id. It is claimed for the lock alone.
    ledger.run({*setup, {.locks = true}}, work, answering(reply));
  });
}

}  // namespace quadrille::server
