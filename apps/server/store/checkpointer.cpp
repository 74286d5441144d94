#include "server/store/checkpointer.h"

#include <sqlite3.h>

#include <utility>

namespace quadrille::server {
namespace {

// Few, since a commit's sync waits behind whatever the disk has been given to write.
constexpr int kPagesAStep = 128;
// The log starts over only when all of it has been copied, which never happens while commits keep
// coming. At this length the writer copies the last few pages itself.
constexpr int kMostPagesInLog = 8192;

// A failure leaves the pages safe in the log, for the next try.
void checkpoint(SqliteFile& database) {
  sqlite3_exec(database.handle(), "PRAGMA wal_checkpoint(PASSIVE)", nullptr, nullptr, nullptr);
}

// SQLite syncs only after the checkpoint that reaches the log's end, which would leave the writer
// all of the waiting. The file is not opened anew, since closing it would drop SQLite's locks.
void sync_file(SqliteFile& database) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

}  // namespace

Checkpointer::Checkpointer(SqliteFile& writer)
    : writer_(writer),
      copier_(writer.path()),
      thread_([this](const std::stop_token& stop) { copy_when_asked(stop); }) {
  const auto hook = [](void* self, sqlite3* /*writer*/, const char* /*schema*/, int pages_in_log) {
    static_cast<Checkpointer*>(self)->after_commit(pages_in_log);
    return SQLITE_OK;
  };
  sqlite3_wal_hook(writer_.handle(), hook, this);
}

Checkpointer::~Checkpointer() { sqlite3_wal_hook(writer_.handle(), nullptr, nullptr); }

void Checkpointer::after_commit(int pages_in_log) {
  if (pages_in_log >= kMostPagesInLog) return checkpoint(writer_);
  if (pages_in_log < pages_when_asked_) pages_when_asked_ = 0;  // The log has started over.
  if (pages_in_log < pages_when_asked_ + kPagesAStep) return;
  pages_when_asked_ = pages_in_log;
  const std::scoped_lock lock(mutex_);
  is_asked_ = true;
  wakeup_.notify_one();
}

void Checkpointer::copy_when_asked(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wakeup_.wait(lock, stop, [this] { return std::exchange(is_asked_, false); })) {
    lock.unlock();
    checkpoint(copier_);
    sync_file(copier_);
    lock.lock();
  }
}

}  // namespace quadrille::server
