#include "api/context.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <new>
#include <stdexcept>

#include "core/text.h"
#include "io/record_json.h"

namespace quadrille::api {
namespace {

struct CallRequest {
  std::string call;
  const Json* arguments = nullptr;

  void read(const Params& params) {
    params.required("call", call);
    params.required("params", arguments);
  }
};

struct OpenRequest {
  const Json* record = nullptr;

  void read(const Params& params) { params.required("record", record); }
};

struct CloseRequest {
  int handle = 0;

  void read(const Params& params) { params.required("handle", handle); }
};

struct PlayRequest {
  int handle = 0;
  std::string move;

  void read(const Params& params) {
    params.required("handle", handle);
    params.required("move", move);
  }
};

struct SeekRequest {
  int handle = 0;
  std::uint64_t cursor = 0;

  void read(const Params& params) {
    params.required("handle", handle);
    params.required("cursor", cursor);
  }
};

template <class Reply>
Result<Work<Json>> in_json(Result<Work<Reply>> work) {
  if (!work) return pass_on(work);
  return Work<Json>{work->task, [reply = std::move(work->reply)] { return Json(reply()); }};
}

Json skills_json(const Coach& coach) {
  Json skills = Json::array();
  for (const auto& [key, chapter] : coach.skills()) {
    skills.push_back({{"skill", key}, {"chapter", chapter}});
  }
  return {{"skills", std::move(skills)}};
}

}  // namespace

Context::Context() {
  add_call<OpenRequest>("open",
                        [this](const OpenRequest& request) { return open_call(*request.record); });
  add_call<PlayRequest>("play", [this](const PlayRequest& request) {
    return game_at(request.handle).play(request.move);
  });
  add_call<SeekRequest>("seek", [this](const SeekRequest& request) {
    constexpr std::uint64_t kLargest = std::numeric_limits<std::size_t>::max();
    return game_at(request.handle).seek(std::min(request.cursor, kLargest));
  });
  add_call<CloseRequest>("close", [this](const CloseRequest& request) -> Result<Json> {
    open_games_.erase(request.handle);
    return nullptr;
  });
}

Context::~Context() = default;

void Context::add_handler(std::string_view name, Handler handler) {
  handlers_.emplace(name, std::move(handler));
}

void Context::add_starter(std::string_view name, Starter starter) {
  add_handler(name,
              [begin = std::move(starter), work = Work<Json>(),
               last_question = std::string()](const Json& params) mutable -> Result<Json> {
                if (std::string question = to_line(params);
                    !work.task || question != last_question) {
                  auto begun = begin(params);
                  if (!begun) return pass_on(begun);
                  work = *std::move(begun);
                  last_question = std::move(question);
                }
                if (work.task) work.task->advance();
                Json reply = work.reply();
                const bool done = !work.task || work.task->is_done();
                reply["done"] = done;
                reply["progress"] = done ? 1 : work.task->progress();
                return reply;
              });
}

void Context::add_coach(std::string_view game, const std::shared_ptr<Coach>& coach) {
  coaches_.emplace(game, coach);
  add_call<EmptyRequest>(concat(game, ".skills"),
                         [coach](EmptyRequest /*request*/) { return skills_json(*coach); });
  add_task<CoachRequest>(concat(game, ".hint"), [coach](const CoachRequest& request) {
    return in_json(coach->hint(request));
  });
  add_task<CoachRequest>(concat(game, ".review"), [coach](const CoachRequest& request) {
    return in_json(coach->review(request));
  });
}

std::vector<Skill> Context::skills(const std::string& game) const {
  return coaches_.at(game)->skills();
}

void Context::add_trainer(std::string_view game, const std::shared_ptr<Trainer>& trainer) {
  trainers_.emplace(game, trainer);
  add_call<DrillRequest>(concat(game, ".drill"), [game, trainer](const DrillRequest& request) {
    return trainer->drill(request).transform([&](const std::optional<Drill>& found) {
      return Json{{"drill", found ? drill_json(game, *found) : Json()}};
    });
  });
  add_call<JudgeRequest>(concat(game, ".judge"), [trainer](const JudgeRequest& request) {
    return trainer->judge(request).transform(judgement_json);
  });
}

Result<Drill> Context::drill(const std::string& game, const std::string& skill,
                             std::uint64_t seed) {
  return trainers_.at(game)
      ->drill({.skill = skill, .seed = seed})
      .transform([](std::optional<Drill> fresh) { return std::move(fresh).value(); });
}

Result<ReviewReply> Context::review(const Record& record) {
  // Opening checks the cursor, and the moves past it.
  if (const auto game = open(record); !game) return pass_on(game);
  CoachRequest request{.game = {record.setup, record.moves}, .times = record.times};
  request.game.moves.resize(record.cursor);
  const auto work = coaches_.at(record.game)->review(request);
  if (!work) return pass_on(work);
  if (work->task) work->task->finish();
  ReviewReply reply = work->reply();
  std::erase_if(reply.findings,
                [&](const DetailedFinding& each) { return each.finding.move < record.start; });
  return reply;
}

Result<std::unique_ptr<OpenGame>> Context::open(const Record& record) const {
  const auto opener = openers_.find(record.game);
  if (opener == openers_.end()) return of_another_game(record);
  return opener->second(record);
}

std::string Context::answer(std::string_view request) {
  Result<Json> result;
  try {
    result = dispatch(request);
  } catch (const std::bad_alloc&) {
    result = fail("api.out_of_memory", "the engine ran out of memory");
  } catch (const std::exception& exception) {
    result = fail("api.bad_request", "bad request: {cause}", {{"cause", exception.what()}});
  }
  Json reply;
  if (result) {
    reply["ok"].swap(*result);
  } else {
    reply["error"] = result.error();
  }
  return to_line(reply);
}

Result<Json> Context::dispatch(std::string_view text) {
  const auto json = parse_json(text);
  if (!json) return pass_on(json);
  const auto request = Params(*json).as<CallRequest>();
  const auto handler = handlers_.find(request.call);
  if (handler == handlers_.end()) {
    return fail("api.unknown_call", "there is no call '{name}'", {{"name", request.call}});
  }
  return handler->second(*request.arguments);
}

OpenGame& Context::game_at(int handle) {
  const auto found = open_games_.find(handle);
  if (found == open_games_.end()) throw std::invalid_argument("'handle' names no open game");
  return *found->second;
}

// Answers with the record too, as it was understood: the front end keeps nothing unchecked.
Result<Json> Context::open_call(const Json& json) {
  const auto record = read_record(json);
  if (!record) return pass_on(record);
  auto game = open(*record);
  if (!game) return pass_on(game);
  Json reply = (*game)->whole_frame();
  reply["record"] = write_record(*record);
  reply["handle"] = ++last_handle_;
  open_games_.emplace(last_handle_, *std::move(game));
  return reply;
}

}  // namespace quadrille::api
