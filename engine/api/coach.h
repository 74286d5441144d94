#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/game_request.h"
#include "api/work.h"
#include "core/finding.h"
#include "core/skill.h"

namespace quadrille::api {

// A question to a coach. A game passes over the fields that it has no use for.
struct CoachRequest {
  GameRequest game;
  std::vector<std::int64_t> times;  // The clock at each move.
  std::string method;               // Where a game has several ways to advise.
  // For one call, where a search goes by the clock.
  std::optional<std::chrono::milliseconds> time_limit;

  void read(const Params& params);
};

// In JSON, the fields of `details` stand beside the shared ones. They are the game's own: what its
// screens need for the words and the drawing.
struct HintReply {
  std::optional<std::string_view> skill;
  std::vector<std::string> moves;  // They act on the hint.
  Json details = Json::object();
};

struct DetailedFinding {
  Finding finding;
  Json details = Json::object();
};

struct ReviewReply {
  std::vector<DetailedFinding> findings;  // In the order of play.
  bool complete = true;                   // False if some moves could not be judged in full.
  Json details = Json::object();
};

// What every game answers alike: "<game>.skills", "<game>.hint" and "<game>.review".
class Coach {
 public:
  virtual ~Coach() = default;

  [[nodiscard]] virtual std::vector<Skill> skills() const = 0;
  [[nodiscard]] virtual Result<Work<HintReply>> hint(const CoachRequest& request) = 0;
  [[nodiscard]] virtual Result<Work<ReviewReply>> review(const CoachRequest& request) = 0;
};

[[nodiscard]] Json finding_json(const Finding& finding);
void to_json(Json& json, const HintReply& hint);
void to_json(Json& json, const ReviewReply& review);

}  // namespace quadrille::api
