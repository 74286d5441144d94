#include "server/server.h"

#include "platform/network.h"
#include "platform/process.h"
#include "server/address.h"
#include "server/http/router.h"
#include "server/matches/kinds.h"
#include "server/matches/pairing.h"
#include "server/metrics.h"
#include "server/rooms/rooms.h"
#include "server/site/site.h"

namespace quadrille::server {
namespace {

constexpr int kDefaultPort = 8080;
constexpr int kLastDefaultPort = 8179;

Result<Endpoint> listen(EventLoop& loop, const Settings& settings) {
  if (settings.port) return loop.listen(settings.host, *settings.port);
  for (int port = kDefaultPort;; ++port) {
    auto listening = loop.listen(settings.host, port);
    if (listening || listening.error().code != kPortTaken || port == kLastDefaultPort) {
      return listening;
    }
  }
}

Limits limits_of(const Settings& settings) {
  Limits limits = settings.limits;
  limits.connections = platform::make_room_for_connections(limits.connections);
  limits.proxies = settings.access.trusted_proxies;
  if (settings.access.requests_a_second == 0) limits.connections_an_address = 0;
  return limits;
}

void report_health(Database& database, const Reply& reply) {
  database.run([](Store& store) -> Result<Millis> { return store.last_beat(); },
               [reply](const Result<Millis>& asked) {
                 reply(asked ? uncached(Status::kOk, "application/json", R"({"status":"ok"})")
                             : error_response(Status::kUnavailable, asked.error().code,
                                              asked.error().message));
               });
}

}  // namespace

Result<void> serve(const Settings& settings, const Announce& announce) {
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(settings.site / "index.html", unreadable)) {
    return fail("serve.no_site",
                "no site in {folder}: it has no index.html. Build one with ./run build, or name "
                "its folder with --site",
                {{"folder", settings.site.string()}});
  }
  if (is_postgres(settings.database) && !kHasPostgres) {
    return fail("serve.no_postgres",
                "this build has no PostgreSQL. Name a SQLite file with --db, or leave it out");
  }
  platform::survive_failed_writes();  // The server outlives a full disk, and whoever reads its log.

  const auto reserved =
      is_postgres(settings.database) ? nullptr : reserve_sqlite(settings.database);
  if (!reserved) return pass_on(reserved);

  const Log log(settings.log_level);
  const Limits limits = limits_of(settings);
  EventLoop loop(limits, log);
  const auto listening = listen(loop, settings);
  if (!listening) return pass_on(listening);

  Site site(settings.site);
  Database database(settings.database, loop, log);
  Rooms rooms(loop, database, {&kTurns, &kRace}, settings.room_lifetime);
  Metrics metrics(rooms, database);
  Router router([&](const Request& request, const Reply& reply) {
    reply(request.path.starts_with("/api/")
              ? error_response(Status::kNotFound, "http.no_route", "there is no such route")
              : site.answer(request));
  });
  router.add("GET", "/healthz",
             [&](const Request&, const Reply& reply) { report_health(database, reply); });
  router.add("GET", "/metrics",
             [&](const Request&, const Reply& reply) { reply(metrics.report()); });
  rooms.add_routes(router);
  add_pairing_route(router, rooms.ledger());

  log.info("listening", {{"address", listening->address},
                         {"port", listening->port},
                         {"site", settings.site.string()},
                         {"max_connections", limits.connections}});
  announce(urls_of(*listening));
  loop.run(metrics.measure(Gate(settings.access, std::move(router))));
  database.stop();  // Its work uses the rooms.
  return {};
}

}  // namespace quadrille::server
