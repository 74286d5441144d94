#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "io/lines.h"

namespace quadrille::pbrain {

// The manager's lines, on their way from the thread that reads them to the one that thinks.
class Inbox {
 public:
  struct Letter {
    std::string text;
    bool too_long = false;
    // Set once a later line asks for the thinking to stop.
    std::shared_ptr<const std::atomic<bool>> is_hurried;
  };

  // Waits while very many are unanswered, so that a flood takes no memory.
  void put(const Line& line);
  void close();
  // Whether END has come. No line after it counts.
  [[nodiscard]] bool is_closed();

  // Waits for the next. None once it is closed and empty.
  [[nodiscard]] std::optional<Letter> take();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Letter> letters_;
  std::shared_ptr<std::atomic<bool>> is_hurried_ = std::make_shared<std::atomic<bool>>();
  bool is_yixin_ = false;
  bool is_closed_ = false;
};

}  // namespace quadrille::pbrain
