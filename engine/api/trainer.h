#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/game_request.h"
#include "core/record.h"
#include "core/skill.h"

namespace quadrille::api {

struct DrillRequest {
  std::string skill;
  std::uint64_t seed = 0;
  // A position from one of the player's games. It is turned or relabelled, in place of a new one.
  std::optional<GameRequest> from;

  void read(const Params& params);
};

// A position to solve. In JSON, the fields of `details` stand beside the shared ones.
struct Drill {
  GameRequest position;
  std::vector<std::string> answers;  // Every move that is accepted as the first.
  Json details = Json::object();
};

// A player's move in a drill.
struct JudgeRequest {
  std::string skill;
  GameRequest position;             // The drill's.
  std::vector<std::string> played;  // Since then, with the opponent's replies.
  std::string move;
  std::string asked;  // The drill's own, where its position leaves the task open.

  void read(const Params& params);

  // The position in which the move is made.
  [[nodiscard]] GameRequest now() const;
};

struct Judgement {
  Ruling ruling = Ruling::kWrong;
  std::optional<std::string_view> fault;  // Why it is wrong: a key that the apps put into words.
  std::optional<std::string> reply;       // The opponent's, after a right move.
  std::vector<std::string> answers;       // The moves that are accepted next, after a right one.
  Json details = Json::object();
};

// Sets and judges a game's drills: "<game>.drill" and "<game>.judge".
class Trainer {
 public:
  virtual ~Trainer() = default;

  // Empty only if `from` has nothing to find for that skill.
  [[nodiscard]] virtual Result<std::optional<Drill>> drill(const DrillRequest& request) = 0;
  [[nodiscard]] virtual Result<Judgement> judge(const JudgeRequest& request) = 0;
};

[[nodiscard]] std::unexpected<Error> unknown_skill(std::string_view game, std::string_view skill);
// For a position that is to be judged, and is no drill of its skill.
[[nodiscard]] std::unexpected<Error> not_a_drill(std::string_view skill);

// At the position to solve. The moves that led there belong to its start.
[[nodiscard]] Record record_of(std::string_view game, const Drill& drill);

[[nodiscard]] Json drill_json(std::string_view game, const Drill& drill);
[[nodiscard]] Json judgement_json(const Judgement& judgement);

}  // namespace quadrille::api
