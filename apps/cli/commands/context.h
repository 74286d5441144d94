#pragma once

#include <memory>

#include "api/context.h"
#include "api/games.h"

namespace quadrille::cli {

// It keeps its tables from one item to the next.
inline api::Context& context_of_this_thread() {
  thread_local const auto context = [] {
    auto fresh = std::make_unique<api::Context>();
    api::add_all_games(*fresh);
    return fresh;
  }();
  return *context;
}

}  // namespace quadrille::cli
