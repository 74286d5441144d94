#include "api/coach.h"

#include <algorithm>
#include <utility>

namespace quadrille::api {
namespace {

// A worker cannot be interrupted, so no call may take long.
constexpr int kLongestCallMs = 2000;
// No Record has a later one, and a review can multiply it.
constexpr std::int64_t kLatestMoveMs = 0xFFFF'FFFF;

}  // namespace

void CoachRequest::read(const Params& params) {
  game.read(params);
  params.optional("times", times);
  for (std::int64_t& time : times) time = std::clamp<std::int64_t>(time, 0, kLatestMoveMs);
  params.optional("method", method);
  std::optional<int> time_ms;
  params.optional("time_ms", time_ms);
  if (time_ms) time_limit = std::chrono::milliseconds(std::clamp(*time_ms, 1, kLongestCallMs));
}

Json finding_json(const Finding& finding) {
  return {{"move", finding.move},
          {"kind", finding.kind},
          {"skill", finding.skill},
          {"better", finding.better}};
}

void to_json(Json& json, const HintReply& hint) {
  json = with_details({{"skill", hint.skill}, {"moves", hint.moves}}, hint.details);
}

void to_json(Json& json, const ReviewReply& review) {
  Json findings = Json::array();
  for (const auto& [finding, details] : review.findings) {
    findings.push_back(with_details(finding_json(finding), details));
  }
  json = with_details({{"findings", std::move(findings)}, {"complete", review.complete}},
                      review.details);
}

}  // namespace quadrille::api
