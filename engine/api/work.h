#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "core/task.h"

namespace quadrille::api {

// A Task that a call has begun, and how to tell what it has found so far.
template <class Reply>
struct Work {
  std::shared_ptr<Task> task;  // None if the reply took no slices.
  std::function<Reply()> reply;
};

template <class Reply>
[[nodiscard]] Work<Reply> finished(Reply reply) {
  return {.reply = [reply = std::move(reply)] { return reply; }};
}

}  // namespace quadrille::api
