#include "pbrain/inbox.h"

#include "pbrain/brain.h"

namespace quadrille::pbrain {

void Inbox::put(const Line& line) {
  constexpr std::size_t kMostWaiting = 1000;
  const Command command = parse_command(line.text);
  std::unique_lock lock(mutex_);
  if (is_closed_) return;
  is_yixin_ = is_yixin_ || command.is_yixins();
  // A script sends END with its last question, and wants a full answer. Yixin-Board's thinking may
  // have no other end.
  if (command.name == "yxstop" || (command.name == "end" && is_yixin_)) {
    *std::exchange(is_hurried_, std::make_shared<std::atomic<bool>>()) = true;
  }
  changed_.wait(lock, [&] { return letters_.size() < kMostWaiting; });
  letters_.push_back({std::string(line.text), line.too_long, is_hurried_});
  is_closed_ = command.name == "end";
  changed_.notify_all();
}

void Inbox::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

bool Inbox::is_closed() {
  const std::scoped_lock lock(mutex_);
  return is_closed_;
}

std::optional<Inbox::Letter> Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return is_closed_ || !letters_.empty(); });
  if (letters_.empty()) return std::nullopt;
  Letter letter = std::move(letters_.front());
  letters_.pop_front();
  changed_.notify_all();
  return letter;
}

}  // namespace quadrille::pbrain
