#include "server/rooms/audience.h"

#include <algorithm>
#include <set>

#include "core/text.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

// Keeps proxies from closing a quiet stream, and bounds the delay after a lost notification.
constexpr auto kHeartbeat = 15s;
// Rooms whose heartbeats fall within one such step are looked at in one statement.
constexpr auto kHeartbeatStep = 20ms;
constexpr auto kRetry = 500ms;
// However many play, a listener gets one message in this time.
constexpr auto kCrowdPace = 500ms;
// Few enough that they fit in a stream's backlog.
constexpr int kEventsAtOnce = 200;

std::string event_message(const StoredEvent& event) {
  return concat("id: ", event.seq, "\ndata: ", event.body, "\n\n");
}

// It has no id, since it is not part of the room's history.
std::string presence_message(const Presence& presence, Role role, Instant now) {
  std::vector<bool> online(presence.players.empty() ? 2
                                                    : std::max(2, *presence.players.rbegin() + 1));
  for (const Player player : presence.players) online[player] = true;
  const Json json = {{"type", "presence"},
                     {"you", role.player},
                     {"host", role.is_host},
                     {"online", online},
                     {"spectators", presence.spectators},
                     {"now", now.wall()},
                     {"served", now.served}};
  return concat("event: presence\ndata: ", api::to_line(json), "\n\n");
}

}  // namespace

Presence Audience::Gathering::own_presence() const {
  Presence own;
  for (const Listener& listener : listeners) {
    if (listener.role.player) own.players.insert(*listener.role.player);
    own.spectators += listener.role.player ? 0 : 1;
  }
  return own;
}

void Audience::admit(const MatchKind& kind, const std::string& id, Role role, std::int64_t seq,
                     const std::shared_ptr<Stream>& stream) {
  std::shared_ptr<Gathering>& gathering = rooms_[id];
  if (!gathering) {
    gathering = std::make_shared<Gathering>(kind.is_crowd);
    // After a restart everyone comes back at once, and their heartbeats must not stay in step.
    const auto phase = std::hash<std::string>()(id) % (kHeartbeat / 1ms);
    keep_alive(id, gathering, std::chrono::milliseconds(phase));
  }
  auto& listeners = gathering->listeners;
  const auto listener = listeners.insert(listeners.end(), {stream, role, seq});
  ++streams_;
  stream->on_close([this, id, listener] {
    rooms_.at(id)->listeners.erase(listener);
    --streams_;
    look_again(id);
  });
  look_again(id);
}

void Audience::hear_of(const RoomChange& change) {
  const auto found = rooms_.find(change.room);
  if (found == rooms_.end()) return;
  if (change.events.empty() || !send_events(*found->second, change.events)) look_again(change.room);
}

// False if a listener has missed some before them.
bool Audience::send_events(Gathering& gathering, std::span<const StoredEvent> events) {
  bool has_gap = false;
  for (const StoredEvent& event : events) {
    const std::string message = event_message(event);
    for (Listener& listener : gathering.listeners) {
      has_gap = has_gap || listener.seq + 1 < event.seq;
      if (listener.seq + 1 != event.seq) continue;
      listener.stream->send(message);
      listener.seq = event.seq;
    }
  }
  return !has_gap;
}

// One look at a time for each room, so that its presence is written in order.
void Audience::look_again(const std::string& id) {
  const auto found = rooms_.find(id);
  if (found == rooms_.end()) return;
  Gathering& gathering = *found->second;
  gathering.outdated = std::exchange(gathering.looking, true);
  if (gathering.outdated) return;

  std::set<std::int64_t> seqs;
  for (const Listener& listener : gathering.listeners) seqs.insert(listener.seq);
  const bool is_crowd = gathering.is_crowd;
  RoomQuery query{.wants_state = is_crowd, .wants_presence = true, .most_events = kEventsAtOnce};
  if (!is_crowd && !seqs.empty()) query.events_after = *seqs.begin();
  const Presence own = gathering.own_presence();

  const auto look = [id, seqs, is_crowd, own,
                     changed = own != gathering.stored](Batch& batch) -> Result<News> {
    if (changed) batch.set_presence(id, own);
    const StoredRoom* stored = batch.stored(id);
    if (stored == nullptr) return no_such_room();
    if (!is_crowd) return News{stored->seq, stored->events, {}, stored->elsewhere};
    return batch.open(id).transform([&](const Room* room) {
      News news{.seq = room->seq(), .elsewhere = stored->elsewhere};
      for (const std::int64_t seq : seqs) {
        if (seq < news.seq) news.digests[seq] = event_message(room->digest(seq));
      }
      return news;
    });
  };
  const auto began = std::chrono::steady_clock::now();
  ledger_.run({id, query}, look, [this, id, &gathering, own, began](const Result<News>& news) {
    if (!news && news.error().code == kStoreUnavailable) {
      gathering.outdated = true;
      return loop_.post([this, id] { end_look(id); }, kRetry);
    }
    gathering.stored = own;
    if (news) take_in(gathering, *news);
    for (const Listener& listener : gathering.listeners) {
      if (!news) listener.stream->close();
    }
    if (!gathering.is_crowd) return end_look(id);
    const auto pause = kCrowdPace - (std::chrono::steady_clock::now() - began);
    loop_.post([this, id] { end_look(id); },
               std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(pause)));
  });
}

void Audience::take_in(Gathering& gathering, const News& news) {
  send_events(gathering, news.events);
  Presence all = gathering.stored;
  all.add(news.elsewhere);
  const bool has_changed = std::exchange(gathering.told, all) != all;
  const Instant now = database_.now();
  for (Listener& listener : gathering.listeners) {
    if (const auto digest = news.digests.find(listener.seq); digest != news.digests.end()) {
      listener.stream->send(digest->second);
      listener.seq = news.seq;
    }
    // In a crowd only the host follows who comes and goes.
    if (has_changed && (!gathering.is_crowd || listener.role.is_host)) listener.offset.reset();
    // Presence comes after the backlog, and so tells a client that it has caught up.
    if (listener.seq < news.seq) {
      gathering.outdated = true;
    } else if (std::exchange(listener.offset, now.offset) != now.offset) {
      listener.stream->send(presence_message(all, listener.role, now));
    }
  }
}

void Audience::end_look(const std::string& id) {
  Gathering& gathering = *rooms_.at(id);
  gathering.looking = false;
  if (gathering.outdated) return look_again(id);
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
  const auto due = std::chrono::steady_clock::now().time_since_epoch() + delay;
  const auto past_step = std::chrono::floor<std::chrono::milliseconds>(due % kHeartbeatStep);
  loop_.post(beat, delay + kHeartbeatStep - past_step);
}

}  // namespace quadrille::server
