#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/rooms/requests.h"
#include "server/rooms/room.h"
#include "server/store/store.h"

// Each change of a room: load it, judge, and store the next event. If another process has stored
// one meanwhile, start over. These run on the database's threads, and are harmless to repeat.
namespace quadrille::server::ledger {

struct Receipt {
  // The seq of the event that was asked for. A refusal can follow an event: the flag has fallen.
  Result<std::int64_t> seq;
  std::vector<StoredEvent> events;  // Those that are new.
  omok::Color color{};              // Of the caller, on creating or joining.
};

[[nodiscard]] Result<Room> load(Store& store, const std::string& id);

[[nodiscard]] Result<Receipt> create(Store& store, const std::string& id, const Room& room);
[[nodiscard]] Result<Receipt> join(Store& store, const std::string& id, const std::string& key,
                                   const std::string& name);
[[nodiscard]] Result<Receipt> act(Store& store, const std::string& id, const std::string& key,
                                  const NamedAction& request);
[[nodiscard]] Result<Receipt> check_clock(Store& store, const std::string& id);

}  // namespace quadrille::server::ledger
