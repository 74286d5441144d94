#include "server/rooms/audience.h"

#include <algorithm>

#include "api/json.h"
#include "core/text.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

// Keeps proxies from closing a quiet stream, and bounds the delay after a lost notification.
constexpr auto kHeartbeat = 15s;
constexpr auto kRetry = 500ms;
// Few enough that they fit in a stream's backlog.
constexpr int kEventsAtOnce = 200;

// It has no id, since it is not part of the room's history.
std::string presence_message(const Presence& presence, std::optional<Player> player) {
  const Json json = {{"type", "presence"},
                     {"you", player},
                     {"online", {presence.host > 0, presence.guest > 0}},
                     {"spectators", presence.spectators},
                     {"now", now()}};
  return concat("event: presence\ndata: ", api::to_line(json), "\n\n");
}

}  // namespace

Presence Audience::Gathering::own_presence() const {
  Presence own;
  for (const Listener& listener : listeners) {
    ++(!listener.player ? own.spectators : *listener.player == kHost ? own.host : own.guest);
  }
  return own;
}

void Audience::admit(const std::string& id, std::optional<Player> player, std::int64_t seq,
                     const std::shared_ptr<Stream>& stream) {
  std::shared_ptr<Gathering>& gathering = rooms_[id];
  if (!gathering) {
    gathering = std::make_shared<Gathering>();
    // After a restart everyone comes back at once, and their heartbeats must not stay in step.
    const auto phase = std::hash<std::string>()(id) % (kHeartbeat / 1ms);
    keep_alive(id, gathering, std::chrono::milliseconds(phase));
  }
  auto& listeners = gathering->listeners;
  const auto listener = listeners.insert(listeners.end(), {stream, player, seq});
  ++streams_;
  stream->on_close([this, id, listener] {
    rooms_.at(id)->listeners.erase(listener);
    --streams_;
    look_again(id);
  });
  look_again(id);
}

void Audience::publish(const std::string& id, std::span<const StoredEvent> events) {
  const auto found = rooms_.find(id);
  if (found == rooms_.end()) return;
  bool has_gap = false;
  for (const StoredEvent& event : events) {
    const std::string message = concat("id: ", event.seq, "\ndata: ", event.body, "\n\n");
    for (Listener& listener : found->second->listeners) {
      has_gap = has_gap || listener.seq + 1 < event.seq;
      if (listener.seq + 1 != event.seq) continue;
      listener.stream->send(message);
      listener.seq = event.seq;
    }
  }
  if (has_gap) look_again(id);
}

// One look at a time for each room, so that its presence is written in order.
void Audience::look_again(const std::string& id) {
  const auto found = rooms_.find(id);
  if (found == rooms_.end()) return;
  Gathering& gathering = *found->second;
  gathering.outdated = std::exchange(gathering.looking, true);
  if (gathering.outdated) return;

  std::int64_t seq = std::numeric_limits<int>::max();
  for (const Listener& listener : gathering.listeners) seq = std::min(seq, listener.seq);
  const Presence own = gathering.own_presence();
  database_.run(
      [id, seq, own, changed = own != gathering.stored](Store& store) -> Lookup {
        if (changed) store.set_presence(id, own);
        return store.news_of(id, seq, kEventsAtOnce);
      },
      [this, id, own](const Lookup& lookup) { take_in(id, own, lookup); });
}

void Audience::take_in(const std::string& id, const Presence& written, const Lookup& lookup) {
  Gathering& gathering = *rooms_.at(id);
  if (!lookup) {
    const auto retry = [this, id, &gathering] {
      gathering.looking = false;
      look_again(id);
    };
    return loop_.post(retry, kRetry);
  }
  gathering.stored = written;
  const bool has_expired = !lookup->has_value();
  const auto [events, elsewhere] = lookup->value_or(News());
  publish(id, events);
  gathering.looking = false;
  if (gathering.outdated || std::ssize(events) == kEventsAtOnce) return look_again(id);

  // Presence comes after the backlog, and so tells a client that it has caught up.
  const Presence all{written.host + elsewhere.host, written.guest + elsewhere.guest,
                     written.spectators + elsewhere.spectators};
  for (Listener& listener : gathering.listeners) {
    if (has_expired) listener.stream->close();
    if (std::exchange(listener.told, all) != all)
      listener.stream->send(presence_message(all, listener.player));
  }
  if (gathering.listeners.empty()) rooms_.erase(id);
}

void Audience::look_again_everywhere() {
  for (const auto& [id, gathering] : rooms_) look_again(id);
}

void Audience::keep_alive(const std::string& id, const std::weak_ptr<Gathering>& gathering,
                          std::chrono::milliseconds delay) {
  const auto beat = [this, id, gathering] {
    const auto alive = gathering.lock();
    if (!alive) return;
    for (const Listener& listener : alive->listeners) listener.stream->send(":\n\n");
    look_again(id);
    keep_alive(id, gathering, kHeartbeat);
  };
  loop_.post(beat, delay);
}

}  // namespace quadrille::server
