#include "server/rooms/batch.h"

#include <algorithm>
#include <limits>

namespace quadrille::server {
namespace {

constexpr std::int64_t kAllEvents = std::numeric_limits<int>::max();

// No two claims on a room want its events: only its audience does, one look at a time.
void widen(RoomQuery& query, const RoomQuery& more) {
  query.locks |= more.locks;
  query.wants_state |= more.wants_state;
  query.wants_presence |= more.wants_presence;
  query.actions.append_range(more.actions);
  if (!more.events_after) return;
  query.events_after = more.events_after;
  query.most_events = more.most_events;
}

}  // namespace

Batch::Batch(Store& store, std::span<const MatchKind* const> kinds, std::span<const Claim> claims,
             RoomCache& cache)
    : store_(store), kinds_(kinds) {
  std::map<std::string, RoomQuery> queries;
  for (const Claim& claim : claims) {
    if (!claim.room.empty()) widen(queries[claim.room], claim.query);
  }
  RoomCache known;
  for (auto& [id, query] : queries) {
    auto cached = cache.extract(id);
    if (!cached) continue;
    query.wants_state = false;
    query.events_after = cached.mapped().room.seq();
    query.most_events = kAllEvents;
    known.insert(std::move(cached));
  }

  for (auto& [id, stored] : store.read(queries)) {
    Entry& entry = entries_.try_emplace(id, std::move(stored)).first->second;
    const auto cached = known.find(id);
    if (cached == known.end()) continue;
    if (cached->second.room.seq() > entry.stored.seq) {  // The database is from a backup.
      entry.stored.state = store.read({{id, {.wants_state = true}}}).at(id).state;
      continue;
    }
    entry.room = std::move(cached->second.room);
    for (const StoredEvent& event : entry.stored.events) entry.room->replay(event);
  }
}

const StoredRoom* Batch::stored(const std::string& id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : &found->second.stored;
}

Result<const Room*> Batch::open(const std::string& id) {
  const auto found = entries_.find(id);
  if (found == entries_.end()) return no_such_room();
  Entry& entry = found->second;
  try {
    if (!entry.room) restore(id, entry);
  } catch (const Json::exception& failure) {
    // The other rooms of the batch must not suffer by it.
    entry.room.reset();
    return fail("room.damaged", "the stored room cannot be read: {cause}",
                {{"cause", failure.what()}});
  }
  return &*entry.room;
}

void Batch::restore(const std::string& id, Entry& entry) {
  const auto kind = std::ranges::find(kinds_, entry.stored.kind, &MatchKind::name);
  Room& room = entry.room.emplace(**kind, entry.stored.state);
  if (room.seq() == entry.stored.seq) return;
  const RoomQuery rest{.events_after = room.seq(), .most_events = entry.stored.seq - room.seq()};
  for (const StoredEvent& event : store_.read({{id, rest}})[id].events) room.replay(event);
}

Instant Batch::now_in(const std::string& id) const {
  Instant now = store_.now();
  now.served = std::max(now.served, entries_.at(id).stored.touched);
  return now;
}

std::optional<std::int64_t> Batch::seq_of(const std::string& id, const std::string& name) const {
  const auto& actions = entries_.at(id).stored.actions;
  const auto found = actions.find(name);
  return found == actions.end() ? std::nullopt : std::optional(found->second);
}

const Room& Batch::create(const std::string& id, Room room) {
  const Room& created = entries_[id].room.emplace(std::move(room));
  const Roster& roster = created.roster();
  std::ignore = act(id, {std::string(Action::kCreate), {}, roster.role_of(roster.host)});
  return created;
}

Result<std::int64_t> Batch::act(const std::string& id, Action action,
                                const std::optional<std::string>& name) {
  Entry& entry = entries_.at(id);
  action.time = now_in(id);
  auto seq = entry.room->act(std::move(action), name, entry.update);
  if (seq && name) entry.stored.actions[*name] = *seq;
  return seq;
}

void Batch::settle(const std::string& id) {
  const auto deadline = entries_.at(id).room->match().deadline();
  if (deadline && *deadline <= now_in(id).served)
    std::ignore = act(id, {std::string(Action::kTime)});
}

void Batch::set_presence(const std::string& id, const Presence& own) {
  store_.set_presence(id, own);
  if (const auto found = entries_.find(id); found != entries_.end())
    found->second.is_visited = true;
}

Batch::Outcome Batch::write() {
  Outcome outcome;
  std::map<std::string, RoomUpdate> updates;
  std::vector<RoomChange> visits;
  for (auto& [id, entry] : entries_) {
    if (entry.is_visited) visits.emplace_back(id);
    if (!entry.room) continue;
    const bool is_crowd = entry.room->kind().is_crowd;
    if (is_crowd) outcome.rooms.try_emplace(id, *std::move(entry.room), store_.now().served);
    if (entry.update.events.empty()) continue;

    RoomChange& change = outcome.changes.emplace_back(id);
    for (const NewEvent& added : entry.update.events) {
      if (!is_crowd) change.events.push_back(added.event);
      ++outcome.events;
    }
    updates[id] = std::move(entry.update);
  }
  store_.write(updates);
  visits.append_range(outcome.changes);
  if (!visits.empty()) store_.tell_others(std::move(visits));
  return outcome;
}

}  // namespace quadrille::server
