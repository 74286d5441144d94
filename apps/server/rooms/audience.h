#pragma once

#include <chrono>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "server/http/event_loop.h"
#include "server/rooms/room.h"
#include "server/store/database.h"

namespace quadrille::server {

// This process's open event streams, room by room. The store is the truth: whatever is not handed
// over directly is found by looking there again. Use it on the event loop only.
class Audience {
 public:
  Audience(EventLoop& loop, Database& database) : loop_(loop), database_(database) {}

  // Sends the events after `seq` and then who is present, and both again as they change.
  void admit(const std::string& id, std::optional<Player> player, std::int64_t seq,
             const std::shared_ptr<Stream>& stream);

  void publish(const std::string& id, std::span<const StoredEvent> events);
  void look_again(const std::string& id);
  void look_again_everywhere();

  [[nodiscard]] std::int64_t streams() const { return streams_; }

 private:
  struct Listener {
    std::shared_ptr<Stream> stream;
    std::optional<Player> player;
    std::int64_t seq = 0;
    std::optional<Presence> told;
  };

  struct Gathering {
    std::list<Listener> listeners;
    Presence stored;  // What the store has from this process.
    bool looking = false;
    bool outdated = false;  // Something changed while it was being looked at.

    [[nodiscard]] Presence own_presence() const;
  };

  using Lookup = Result<std::optional<News>>;

  void keep_alive(const std::string& id, const std::weak_ptr<Gathering>& gathering,
                  std::chrono::milliseconds delay);
  void take_in(const std::string& id, const Presence& written, const Lookup& lookup);

  EventLoop& loop_;
  Database& database_;
  std::unordered_map<std::string, std::shared_ptr<Gathering>> rooms_;
  std::int64_t streams_ = 0;
};

}  // namespace quadrille::server
