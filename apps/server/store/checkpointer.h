#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "server/store/sqlite_file.h"

namespace quadrille::server {

// Copies SQLite's write-ahead log into the database a little at a time, on a thread of its own.
// Left to itself, SQLite copies it all within a commit, and that pause grows with the stored rooms,
// since the pages of the live ones then lie further apart.
class Checkpointer {
 public:
  // Takes over the checkpoints of `writer`, which must outlive it.
  explicit Checkpointer(SqliteFile& writer);
  Checkpointer(const Checkpointer&) = delete;
  Checkpointer& operator=(const Checkpointer&) = delete;
  ~Checkpointer();

 private:
  void after_commit(int pages_in_log);
  void copy_when_asked(const std::stop_token& stop);

  SqliteFile& writer_;
  SqliteFile copier_;
  int pages_when_asked_ = 0;

  std::mutex mutex_;  // Guards `is_asked_`.
  std::condition_variable_any wakeup_;
  bool is_asked_ = false;
  std::jthread thread_;
};

}  // namespace quadrille::server
