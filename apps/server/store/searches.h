#pragma once

#include <optional>
#include <string>

#include "server/store/store.h"

namespace quadrille::server {

// One person's search for an opponent.
struct OpponentSearch {
  std::string id;
  std::string seeker;  // The hash of their secret.
  std::string wish;    // Those with equal wishes are paired.
};

// The table of searches, within one transaction. A search that is not renewed soon lapses.
class Searches {
 public:
  // The transaction must have locked the wish.
  Searches(Store& store, OpponentSearch own) : store_(store), own_(std::move(own)) {}

  // The room that somebody else has made for the two.
  [[nodiscard]] std::optional<std::string> room();
  [[nodiscard]] std::optional<OpponentSearch> find_another();
  void renew();
  void pair_with(const OpponentSearch& other, const std::string& room);
  void withdraw();

  static void forget_old(Store& store);

 private:
  Store& store_;
  OpponentSearch own_;
};

}  // namespace quadrille::server
