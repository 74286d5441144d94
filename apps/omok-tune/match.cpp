#include "omok-tune/match.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

#include "core/text.h"
#include "omok-native/network.h"
#include "omok/generate/openings.h"

namespace quadrille::omok::tune {
namespace {

struct Knob {
  std::string_view name;
  int Margins::* value;
  double step;  // About the least change that games can tell.
};

constexpr auto kKnobs = std::to_array<Knob>({
    {"razor_base", &Margins::razor_base, 50},
    {"razor_per_ply", &Margins::razor_per_ply, 40},
    {"razor_depth", &Margins::razor_depth, 100},
    {"futility_base", &Margins::futility_base, 30},
    {"futility_per_ply", &Margins::futility_per_ply, 20},
    {"pass_depth", &Margins::pass_depth, 120},
    {"pass_reduction", &Margins::pass_reduction, 70},
    {"unknown_reduction", &Margins::unknown_reduction, 35},
    {"width_base", &Margins::width_base, 90},
    {"width_per_ply", &Margins::width_per_ply, 40},
    {"width_per_square", &Margins::width_per_square, 8},
    {"width_when_losing", &Margins::width_when_losing, 4},
    {"appeal_gap_base", &Margins::appeal_gap_base, 130},
    {"appeal_gap_per_ply", &Margins::appeal_gap_per_ply, 45},
    {"block_extension", &Margins::block_extension, 25},
    {"defence_extension", &Margins::defence_extension, 20},
    {"singular_depth", &Margins::singular_depth, 150},
    {"singular_per_ply", &Margins::singular_per_ply, 4},
    {"singular_extension", &Margins::singular_extension, 30},
    {"late_reduction", &Margins::late_reduction, 7},
    {"unappealing_reduction", &Margins::unappealing_reduction, 12},
    {"cut_reduction", &Margins::cut_reduction, 35},
    {"principal_bonus", &Margins::principal_bonus, 35},
    {"pressed_bonus", &Margins::pressed_bonus, 30},
    {"history_limit", &Margins::history_limit, 110},
    {"killer_appeal", &Margins::killer_appeal, 70},
    {"counter_appeal", &Margins::counter_appeal, 70},
    {"aspiration_window", &Margins::aspiration_window, 15},
});

// Past this many stones, or where both see the same end, nothing more is learned.
constexpr std::size_t kDrawnAfter = 140;

double play_game(const Contestant& first, const Contestant& second, State state, Color firsts) {
  thread_local std::array engines{Engine(2 * Engine::kMegabyte), Engine(2 * Engine::kMegabyte)};
  for (Engine& engine : engines) engine.forget();
  engines[0].set_network(first.network);
  engines[1].set_network(second.network);
  Position position = engines[0].position(state);
  Score last = 0;
  while (state.result == BoardResult::kOpen && state.moves.size() < kDrawnAfter) {
    const bool is_first = state.to_move == firsts;
    const Contestant& mover = is_first ? first : second;
    Budget budget = Budget::nodes(mover.nodes);
    const Variation line = engines[is_first ? 0 : 1].choose(
        position, {.uses_network = true, .margins = mover.margins}, budget);
    if (is_win(line.score) && is_loss(last)) return is_first ? 1 : 0;
    last = line.score;
    state = Game::apply(std::move(state), line.move()).value();
    position.play(line.move());
  }
  if (state.result == win_for(firsts)) return 1;
  return state.result == win_for(opponent(firsts)) ? 0 : 0.5;
}

}  // namespace

Result<Contestant> read_contestant(std::string_view text) {
  Contestant contestant{.nodes = 20'000};
  for (const std::string_view word : words(text)) {
    const std::string_view name = word.substr(0, word.find('='));
    const std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
    const auto* const knob = std::ranges::find(kKnobs, name, &Knob::name);
    if (name == "network") {
      const auto network = read_network(std::string(value));
      if (!network) return pass_on(network);
      contestant = {*network, kNetworkMargins, contestant.nodes};
    } else if (const auto number = parse_int(value); number && name == "nodes") {
      contestant.nodes = *number;
    } else if (number && knob != kKnobs.end()) {
      contestant.margins.*knob->value = *number;
    } else {
      return fail("omok.bad_contestant",
                  "\"{word}\" sets neither the network, the nodes nor a margin", {{"word", word}});
    }
  }
  return contestant;
}

double play_pair(const Contestant& first, const Contestant& second, const Setup& setup, Rng& rng) {
  thread_local Engine judge(Engine::kMegabyte);
  judge.forget();
  const Balance balance{.stones = 4 + rng.below(5), .nodes = 10'000, .tries = 50};
  const State start =
      play_stones(setup, balanced_stones(judge, Game::start(setup), balance, rng)).value();
  return play_game(first, second, start, Color::kBlack) +
         play_game(first, second, start, Color::kWhite);
}

std::string summarize(const std::vector<double>& pairs) {
  const auto count = static_cast<double>(pairs.size());
  const double share = std::reduce(pairs.begin(), pairs.end()) / count / 2;
  double variance = 0;
  for (const double points : pairs) variance += std::pow((points / 2) - share, 2) / count;
  const double margin = 1.96 * std::sqrt(variance / count);
  return std::format("{:.1f}% ({:.1f}% to {:.1f}%) of {} games", 100 * share,
                     100 * (share - margin), 100 * (share + margin), 2 * pairs.size());
}

Margins tune_margins(const Contestant& start, const std::vector<Setup>& setups, int pairs,
                     Rng& rng) {
  std::array<double, kKnobs.size()> shifts{};  // From the start, in steps.
  const auto shifted = [&](const std::array<double, kKnobs.size()>& more, double sign) {
    Contestant contestant = start;
    for (std::size_t i = 0; i < kKnobs.size(); ++i) {
      int& value = contestant.margins.*kKnobs[i].value;
      value = std::max(0, value + static_cast<int>(std::lround((shifts[i] + (sign * more[i])) *
                                                               kKnobs[i].step)));
    }
    return contestant;
  };
  // So that chance alone would move a margin by about one step in all.
  const double rate = 1.3 / std::sqrt(pairs);
  for (int pair = 0; pair < pairs; ++pair) {
    std::array<double, kKnobs.size()> nudges{};
    for (double& nudge : nudges) nudge = (2 * rng.below(2)) - 1;
    const double lead =
        play_pair(shifted(nudges, 1), shifted(nudges, -1), setups[pair % setups.size()], rng) - 1;
    for (std::size_t i = 0; i < kKnobs.size(); ++i) shifts[i] += rate * lead * nudges[i];
  }
  return shifted({}, 0).margins;
}

std::string to_text(const Margins& margins) {
  std::vector<std::string> settings;
  settings.reserve(kKnobs.size());
  for (const Knob& knob : kKnobs) settings.push_back(concat(knob.name, '=', margins.*knob.value));
  return join(settings, " ");
}

}  // namespace quadrille::omok::tune
