#pragma once

#include <memory>
#include <utility>

#include "api/json.h"
#include "core/record.h"

namespace quadrille::api {

// A game that a front end is playing, behind one interface for all four. Every answer is a frame:
// the status, the outcome, the summary and the cells.
class OpenGame {
 public:
  virtual ~OpenGame() = default;

  [[nodiscard]] virtual Outcome outcome() const = 0;
  [[nodiscard]] virtual Json whole_frame() const = 0;
  // These two answer with only the cells that changed.
  [[nodiscard]] virtual Result<Json> play(std::string_view move) = 0;
  [[nodiscard]] virtual Result<Json> seek(std::size_t cursor) = 0;
};

// G::Cell and G::Summary need a to_json.
template <Game G>
class OpenGameOf final : public OpenGame {
 public:
  OpenGameOf(Timeline<G> timeline, std::optional<Ending> ending)
      : timeline_(std::move(timeline)),
        ending_(std::move(ending)),
        shown_(G::view(timeline_.state())) {}

  [[nodiscard]] static Result<std::unique_ptr<OpenGame>> open(const Record& record) {
    auto timeline = open_timeline<G>(record);
    if (!timeline) return pass_on(timeline);
    return std::make_unique<OpenGameOf>(*std::move(timeline), record.ending);
  }

  [[nodiscard]] Outcome outcome() const override {
    const Outcome on_board = G::outcome(timeline_.state());
    const bool at_end = timeline_.cursor() == timeline_.moves().size();
    return at_end ? outcome_with(ending_, on_board) : on_board;
  }

  [[nodiscard]] Json whole_frame() const override {
    Json cells = Json::array();
    for (const auto& cell : shown_.cells.cells()) cells.emplace_back(cell);
    Json reply = frame("cells", std::move(cells));
    reply["width"] = shown_.cells.size().width;
    reply["height"] = shown_.cells.size().height;
    return reply;
  }

  [[nodiscard]] Result<Json> play(std::string_view move) override {
    if (ending_) return game_over();
    if (const auto played = timeline_.play(move); !played) return pass_on(played);
    Json reply = next_frame();
    reply["move"] = timeline_.moves().back();
    return reply;
  }

  [[nodiscard]] Result<Json> seek(std::size_t cursor) override {
    if (const auto sought = timeline_.seek(cursor); !sought) return pass_on(sought);
    return next_frame();
  }

 private:
  Json next_frame() {
    const auto before = std::exchange(shown_, G::view(timeline_.state()));
    Json changes = Json::array();
    for (int index = 0; index < shown_.cells.size().area(); ++index) {
      if (shown_.cells[index] != before.cells[index]) {
        changes.push_back(Json::array({index, shown_.cells[index]}));
      }
    }
    return frame("changes", std::move(changes));
  }

  [[nodiscard]] Json frame(const char* cells_key, Json cells) const {
    const Outcome now = outcome();
    return {{"status", to_text(now.status())},
            {"outcome", now},
            {"summary", shown_.summary},
            {cells_key, std::move(cells)}};
  }

  Timeline<G> timeline_;
  std::optional<Ending> ending_;
  View<typename G::Cell, typename G::Summary> shown_;
};

}  // namespace quadrille::api
