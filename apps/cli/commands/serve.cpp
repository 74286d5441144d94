#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "cli/commands/commands.h"
#include "cli/framework/output.h"
#include "core/text.h"
#include "platform/folders.h"
#include "platform/process.h"
#include "server/server.h"

namespace quadrille::cli {
namespace {

namespace fs = std::filesystem;
using server::Log;

struct ServeOptions {
  std::string host;
  std::optional<int> port;
  std::string site;
  bool lan = false;
  bool opens = false;
  std::string url;
  std::string database;
  std::int64_t keep_rooms = server::Settings().room_lifetime.count();
  server::Access access;
  int connections = server::Limits().connections;
  std::int64_t timeout = server::Limits().patience.count();
  std::string log_level = "warning";
};

fs::path installed_site() {
  return platform::this_program().parent_path().parent_path() / "share/quadrille/site";
}

fs::path usual_database() { return platform::data_folder() / "rooms.sqlite"; }

server::Settings to_settings(const ServeOptions& options) {
  const char* const usual_host = options.lan ? "0.0.0.0" : "127.0.0.1";
  const auto* const level = std::ranges::find(Log::kLevelNames, options.log_level);
  return {.host = options.host.empty() ? usual_host : options.host,
          .port = options.port,
          .site = options.site.empty() ? installed_site() : fs::absolute(options.site),
          .database = options.database.empty() ? usual_database().string() : options.database,
          .room_lifetime = std::chrono::seconds(options.keep_rooms),
          .limits = {.connections = options.connections,
                     .patience = std::chrono::seconds(options.timeout)},
          .access = options.access,
          .log_level = static_cast<Log::Level>(level - Log::kLevelNames.begin())};
}

void announce(const ServeOptions& options, std::vector<std::string> urls) {
  if (!options.url.empty()) urls = {options.url};
  Output output("-");
  output.write(concat("Quadrille is at ", join(urls, "\n         and at "), '\n'));
  output.commit();
  if (options.opens && !platform::open_in_browser(urls.front()))
    std::fputs("quadrille: no browser could be started, so open that address yourself\n", stderr);
}

Exit serve(const ServeOptions& options) {
  if (options.lan && !options.host.empty()) {
    return refuse({.message = "--lan and --host both say where to listen: give only one"});
  }
  if (!options.url.empty() && !options.url.starts_with("http://") &&
      !options.url.starts_with("https://"))
    return refuse({.message = "--url must begin with http:// or https://"});
  const auto served =
      server::serve(to_settings(options), std::bind_front(announce, std::cref(options)));
  if (served) return Exit::kAnswered;
  std::fprintf(stderr, "quadrille: %s\n", served.error().describe().c_str());
  return Exit::kFailure;
}

}  // namespace

void add_serve_command(const Command& tool) {
  Command command =
      tool.command("serve", "Serve the games to browsers, and host races and Omok rooms");
  auto& options = command.make<ServeOptions>();
  command.option("--host", options.host, "The address to listen on (default: 127.0.0.1)")
      .placeholder("HOST")
      .environment("QUADRILLE_HOST");
  command
      .option("--port", options.port, {0, 65535},
              "The port; 0 for any (default: 8080, or the next that is free)")
      .environment("QUADRILLE_PORT");
  command
      .option("--site", options.site,
              "The built site (default: the one installed with this program)")
      .placeholder("DIR")
      .environment("QUADRILLE_SITE");
  command.flag("--lan", options.lan, "Let others on the network in, and print an address for them")
      .environment("QUADRILLE_LAN");
  command.flag("--open", options.opens, "Open the games in the browser")
      .environment("QUADRILLE_OPEN");
  command
      .option("--url", options.url,
              "The address to print and open, behind a proxy or in a container")
      .placeholder("URL")
      .environment("QUADRILLE_URL");
  command
      .option("--db", options.database,
              "A SQLite file or a postgresql:// URL (default: SQLite in the user's data folder)")
      .placeholder("PATH_OR_URL")
      .environment("QUADRILLE_DB");
  command
      .option("--keep-rooms", options.keep_rooms, {1, 1'000'000'000},
              "Seconds of serving, after its last event, that a room is kept")
      .environment("QUADRILLE_KEEP_ROOMS");
  command
      .option("--rate-limit", options.access.requests_a_second, {0, 1'000'000},
              "Requests a second for one address; 0 lifts every limit on an address")
      .environment("QUADRILLE_RATE_LIMIT");
  command
      .option("--trust-proxy", options.access.trusted_proxies,
              "Believe X-Forwarded-For from this address; repeatable")
      .placeholder("ADDRESS")
      .environment("QUADRILLE_TRUST_PROXY");
  command
      .option("--allow-origin", options.access.allowed_origins,
              "Let this other site's pages use the rooms; repeatable")
      .placeholder("ORIGIN")
      .environment("QUADRILLE_ALLOW_ORIGIN");
  command
      .option("--max-connections", options.connections, {1, 1'000'000},
              "Refuse any more than these")
      .environment("QUADRILLE_MAX_CONNECTIONS");
  command
      .option("--timeout", options.timeout, {1, 3600}, "Seconds to wait for a slow or idle client")
      .environment("QUADRILLE_TIMEOUT");
  command
      .choice("--log-level", options.log_level, {Log::kLevelNames.begin(), Log::kLevelNames.end()},
              "What to log on standard error; info adds every request")
      .environment("QUADRILLE_LOG_LEVEL");
  command.example("quadrille serve")
      .example("quadrille serve --lan --open")
      .example("quadrille serve --db postgresql://quadrille@localhost/quadrille")
      .example("quadrille serve --port 9000 --site dist/share/quadrille/site")
      .action([&options] { return serve(options); });
}

}  // namespace quadrille::cli
