#include "server/store/served_clock.h"

#include <algorithm>
#include <cstdlib>

namespace quadrille::server {

using namespace std::chrono_literals;

Instant ServedClock::now() {
  // Below this the offset stays, so that one moment always gets one time of day.
  constexpr Millis kDrift = 100;
  const std::scoped_lock lock(mutex_);
  const Millis time = served(Steady::now());
  const Millis offset = (std::chrono::system_clock::now().time_since_epoch() / 1ms) - time;
  if (std::abs(offset - offset_) > kDrift) offset_ = offset;
  return {time, offset_};
}

void ServedClock::keep_running() {
  const std::scoped_lock lock(mutex_);
  const auto beat = std::chrono::floor<std::chrono::milliseconds>(Steady::now());
  at_last_beat_ = served(beat);
  last_beat_ = beat;
}

void ServedClock::catch_up(Millis time) {
  const std::scoped_lock lock(mutex_);
  at_last_beat_ += std::max<Millis>(0, time - served(Steady::now()));
}

Millis ServedClock::served(Steady::time_point at) const {
  return at_last_beat_ + std::clamp<Millis>((at - last_beat_) / 1ms, 0, 2 * kBeat / 1ms);
}

}  // namespace quadrille::server
