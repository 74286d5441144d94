#pragma once

#include <chrono>
#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "server/rooms/ledger.h"

namespace quadrille::server {

// This process's open event streams, room by room. The store is the truth: whatever is not handed
// over directly is found by looking there again. Use it on the event loop only.
class Audience {
 public:
  Audience(EventLoop& loop, Database& database, Ledger& ledger)
      : loop_(loop), database_(database), ledger_(ledger) {}

  // Sends what has happened after `seq` and then who is present, and both again as they change.
  void admit(const MatchKind& kind, const std::string& id, Role role, std::int64_t seq,
             const std::shared_ptr<Stream>& stream);

  void hear_of(const RoomChange& change);
  void look_again(const std::string& id);
  void look_again_everywhere();

  [[nodiscard]] std::int64_t streams() const { return streams_; }

 private:
  struct Listener {
    std::shared_ptr<Stream> stream;
    Role role;
    std::int64_t seq = 0;
    std::optional<Millis> offset;  // Of the served clock, when it was last told of the presence.
  };

  struct Gathering {
    bool is_crowd = false;
    std::list<Listener> listeners;
    Presence stored;  // What the store has from this process.
    Presence told;
    bool looking = false;
    bool outdated = false;  // Something changed while it was being looked at.

    [[nodiscard]] Presence own_presence() const;
  };

  struct News {
    std::int64_t seq = 0;
    std::vector<StoredEvent> events;
    std::map<std::int64_t, std::string> digests;  // As messages, by the seq that each follows.
    Presence elsewhere;
  };

  static bool send_events(Gathering& gathering, std::span<const StoredEvent> events);
  void take_in(Gathering& gathering, const News& news);
  void end_look(const std::string& id);
  void keep_alive(const std::string& id, const std::weak_ptr<Gathering>& gathering,
                  std::chrono::milliseconds delay);

  EventLoop& loop_;
  Database& database_;
  Ledger& ledger_;
  std::unordered_map<std::string, std::shared_ptr<Gathering>> rooms_;
  std::int64_t streams_ = 0;
};

}  // namespace quadrille::server
