#pragma once

#include <chrono>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/rooms/room.h"

namespace quadrille::server {

// A room that would take many events to replay, as this process last saw it.
struct CachedRoom {
  Room room;
  Millis used = 0;
};
using RoomCache = std::unordered_map<std::string, CachedRoom>;

// What one piece of work needs of a room.
struct Claim {
  std::string room;
  RoomQuery query;
};

// The rooms of one transaction: read together, changed in memory, and written together.
class Batch {
 public:
  // Takes the claimed rooms out of `cache`, since a failed commit would leave them ahead of the
  // store.
  Batch(Store& store, std::span<const MatchKind* const> kinds, std::span<const Claim> claims,
        RoomCache& cache);

  [[nodiscard]] Store& store() { return store_; }

  // As it was read. Null if there is no such room.
  [[nodiscard]] const StoredRoom* stored(const std::string& id) const;
  // With the changes so far. Its claim must want the state.
  [[nodiscard]] Result<const Room*> open(const std::string& id);
  // Never before the room's last event, whichever process stored that.
  [[nodiscard]] Instant now_in(const std::string& id) const;
  // Of the action of this name, which the claim must list.
  [[nodiscard]] std::optional<std::int64_t> seq_of(const std::string& id,
                                                   const std::string& name) const;

  const Room& create(const std::string& id, Room room);
  // The room must be open, and its claim must lock it.
  Result<std::int64_t> act(const std::string& id, Action action,
                           const std::optional<std::string>& name = {});
  // Lets the room's deadline take effect, if it has come.
  void settle(const std::string& id);
  void set_presence(const std::string& id, const Presence& own);

  struct Outcome {
    std::vector<RoomChange> changes;
    std::int64_t events = 0;
    RoomCache rooms;  // For the cache, once the commit is through.
  };
  [[nodiscard]] Outcome write();

 private:
  struct Entry {
    StoredRoom stored;
    std::optional<Room> room;
    RoomUpdate update;
    bool is_visited = false;  // Its presence has changed.
  };

  void restore(const std::string& id, Entry& entry);

  Store& store_;
  std::span<const MatchKind* const> kinds_;
  std::map<std::string, Entry> entries_;
};

}  // namespace quadrille::server
