#include "api/mines/json.h"

namespace quadrille::mines {

void to_json(Json& json, Look look) { json = std::string(1, static_cast<char>(look)); }

void to_json(Json& json, Logic logic) { json = to_text(logic); }

void to_json(Json& json, const Summary& summary) {
  json = {{"mines", summary.mines},
          {"counter", summary.counter},
          {"opened", summary.opened},
          {"mode", to_text(summary.mode)},
          {"firstClick", to_text(summary.first_click)},
          {"start", summary.start}};
}

void to_json(Json& json, const Move& move) { json = to_text(move); }

void to_json(Json& json, const Risk& risk) {
  json = {{"cell", risk.cell}, {"probability", risk.chance}};
}

void to_json(Json& json, const Step& step) {
  json = {{"rule", rule_of(step.pattern)},
          {"pattern", key_of(step.pattern)},
          {"skill", key_of(classify(step))},
          {"numbers", step.numbers},
          {"needs", step.needs},
          {"known", step.known},
          {"cells", step.cells},
          {"safe", step.safe},
          {"mines", step.mines},
          {"minesLeft", step.mines_left}};
}

void to_json(Json& json, const Verdict& verdict) {
  json = verdict.hit;
  json["exact"] = verdict.exact;
  switch (verdict.kind) {
    case Verdict::Kind::kCertain: json["kind"] = "certain"; break;
    case Verdict::Kind::kNeedless:
      json["kind"] = "needless";
      json["safe"] = verdict.safest.cell;
      break;
    case Verdict::Kind::kForced:
      json["kind"] = "forced";
      json["safest"] = verdict.safest;
      return;
  }
  json["steps"] = verdict.steps;
}

void to_json(Json& json, const Guess& guess) {
  json = guess.risk;
  json["move"] = guess.move;
  json["needless"] = guess.was_needless();
  json["safe"] = guess.safe;
}

void to_json(Json& json, const Performance& performance) {
  json = {{"bbbv", performance.board.bbbv},       {"openings", performance.board.openings},
          {"islands", performance.board.islands}, {"solved", performance.solved},
          {"clicks", performance.clicks()},       {"left", performance.left},
          {"right", performance.right},           {"chords", performance.chords},
          {"wasted", performance.wasted},         {"efficiency", performance.efficiency()}};
}

Json chance_json(const Position& position, const Odds& odds, Pos cell) {
  return position.is_open(cell) ? Json() : Json(odds.chances[cell]);
}

}  // namespace quadrille::mines
