#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/game_request.h"
#include "api/work.h"
#include "core/record.h"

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
  std::string_view skill;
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

  void read(const Params& params);
};

struct Judgement {
  enum class Kind : std::uint8_t { kWrong, kRight, kSolved };  // kRight leaves more to do.

  Kind kind = Kind::kWrong;
  std::string_view reason;           // A key that says why, which the apps put into words.
  std::optional<std::string> reply;  // The opponent's, after a right move.
  std::vector<std::string> answers;  // The moves that are accepted next, after a right one.
  Json details = Json::object();
};

// Sets and judges a game's drills: "<game>.drill" and "<game>.judge". It is only asked about skills
// that its coach lists.
class Trainer {
 public:
  virtual ~Trainer() = default;

  // The reply is empty until a drill has been found, and at the end if `from` gives none.
  [[nodiscard]] virtual Result<Work<std::optional<Drill>>> drill(const DrillRequest& request) = 0;
  [[nodiscard]] virtual Result<Judgement> judge(const JudgeRequest& request) = 0;
};

// At the position to solve. The moves that led there belong to its start.
[[nodiscard]] Record record_of(std::string_view game, const Drill& drill);

[[nodiscard]] Json drill_json(std::string_view game, const Drill& drill);
[[nodiscard]] Json judgement_json(const Judgement& judgement);

}  // namespace quadrille::api
