#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>

namespace quadrille::server {

using Millis = std::int64_t;

// A reading of the served clock, with what turns such readings into the time of day.
struct Instant {
  Millis served = 0;
  Millis offset = 0;

  // In milliseconds since 1970. It is for people to read, and decides nothing.
  [[nodiscard]] Millis wall(Millis time) const { return time + offset; }
  [[nodiscard]] Millis wall() const { return wall(served); }
};

// The only clock that decides a game or deletes a room. It counts the time in which some process
// could store a move: it stands still while none runs or the database is away, and it never reads
// the system's date. May be used from any thread.
class ServedClock {
 public:
  static constexpr std::chrono::milliseconds kBeat{500};

  [[nodiscard]] Instant now();

  // Call at every beat that the database has stored. Without that the clock soon stops.
  void keep_running();
  // Goes forward to the time of another process, if that is ahead.
  void catch_up(Millis time);

 private:
  using Steady = std::chrono::steady_clock;

  [[nodiscard]] Millis served(Steady::time_point at) const;

  std::mutex mutex_;
  Millis at_last_beat_ = 0;
  Steady::time_point last_beat_ = Steady::now();
  Millis offset_ = 0;
};

}  // namespace quadrille::server
