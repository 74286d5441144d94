#include "omok-tune/fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/text.h"
#include "omok-tune/lessons.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok::tune {
namespace {

using weights::Role;

constexpr std::size_t kHeldOutOneIn = 10;
constexpr std::size_t kBatch = 256;
// Moves that the present order ranks below this are so unlikely that the fit can leave them out.
constexpr std::size_t kRivalMoves = 40;

struct Term {
  std::uint16_t index;
  std::int16_t count;
};

struct ValueExample {
  std::vector<Term> terms;
  double target;
};

using MoveTerms = std::array<std::uint16_t, 14>;
struct PolicyExample {
  std::vector<MoveTerms> moves;  // The best one first.
};

struct Examples {
  std::vector<ValueExample> values;
  std::vector<PolicyExample> policies;
};

// The weights of both colors end to end, in log-odds, with the state of the Adam optimizer.
class Model {
 public:
  explicit Model(Rule rule) : rule_(rule) {
    for (const Color color : kColors) {
      for (std::size_t i = 0; i < weights::kCount; ++i) {
        parameters_[index(color, i)].value =
            static_cast<double>(weights::tuned(rule, color)[i]) / weights::kOne;
      }
    }
    for (Parameter& p : parameters_) p.start = p.value;
  }

  // Only Renju treats the colors differently.
  [[nodiscard]] std::uint16_t index(Color color, std::size_t weight) const {
    const bool second = rule_ == Rule::kRenju && color == Color::kWhite;
    return static_cast<std::uint16_t>(weight + (second ? weights::kCount : 0));
  }

  // Each returns the example's loss, and notes its gradient.
  double learn(const ValueExample& example) {
    double sum = 0;
    for (const Term term : example.terms) sum += parameters_[term.index].value * term.count;
    const double chance = std::clamp(1 / (1 + std::exp(-sum)), 1e-9, 1 - 1e-9);
    for (const Term term : example.terms)
      parameters_[term.index].gradient += (chance - example.target) * term.count;
    return -(example.target * std::log(chance)) - ((1 - example.target) * std::log(1 - chance));
  }

  double learn(const PolicyExample& example) {
    odds_.clear();
    for (const MoveTerms& move : example.moves) {
      double sum = 0;
      for (const std::uint16_t term : move) sum += parameters_[term].value;
      odds_.push_back(std::exp(sum));
    }
    const double total = std::reduce(odds_.begin(), odds_.end());
    for (std::size_t i = 0; i < odds_.size(); ++i) {
      const double error = (odds_[i] / total) - (i == 0 ? 1 : 0);
      for (const std::uint16_t term : example.moves[i]) parameters_[term].gradient += error;
    }
    return -std::log(odds_.front() / total);
  }

  // `shrink` holds weights that few examples speak for near where they started.
  void step(double rate, double shrink) {
    for (Parameter& p : parameters_) {
      const double gradient = std::exchange(p.gradient, 0);
      if (gradient == 0) continue;
      const double pull = gradient + (shrink * (p.value - p.start));
      p.momentum += 0.1 * (pull - p.momentum);
      p.variance += std::max(0.002, 1.0 / ++p.steps) * ((pull * pull) - p.variance);
      p.value -= rate * p.momentum / (std::sqrt(p.variance) + 1e-3);
    }
  }

  void drop_gradient() {
    for (Parameter& p : parameters_) p.gradient = 0;
  }

  [[nodiscard]] weights::Set rounded(Color color) const {
    constexpr double kLimit = 3;  // Six pairs must add up within 16 bits.
    weights::Set set{};
    for (std::size_t i = 0; i < set.size(); ++i) {
      const double value = std::clamp(parameters_[index(color, i)].value, -kLimit, kLimit);
      set[i] = static_cast<std::int16_t>(std::lround(value * weights::kOne));
    }
    return set;
  }

 private:
  struct Parameter {
    double value = 0;
    double start = 0;
    double gradient = 0;
    double momentum = 0;
    double variance = 0;
    int steps = 0;
  };

  Rule rule_;
  std::vector<Parameter> parameters_{2 * weights::kCount};
  std::vector<double> odds_;
};

ValueExample value_example(const Model& model, const Position& position, double target) {
  const Color mover = position.to_move();
  std::vector<std::int16_t> counts(2 * weights::kCount);
  for (const Point point : position.board().points_with(Stone::kEmpty)) {
    for (const Color color : kColors) {
      const std::size_t lane =
          weights::lane(tempo_of(position), color == mover ? Role::kMover : Role::kWaiter);
      for (const std::size_t pair : weights::pairs_of(position.cross(color, point))) {
        if (pair >= weights::kFirstWorthyPair)
          counts[model.index(color, weights::worth(lane, pair))] += color == mover ? 1 : -1;
      }
    }
  }
  weights::for_each_initiative(weights::flags_of(position.threats(mover)),
                               weights::flags_of(position.threats(opponent(mover))),
                               [&](std::size_t weight) { ++counts[model.index(mover, weight)]; });

  ValueExample example{.target = target};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] != 0) example.terms.push_back({static_cast<std::uint16_t>(i), counts[i]});
  }
  return example;
}

MoveTerms move_terms(const Model& model, const Position& position, Point point) {
  const Color mover = position.to_move();
  MoveTerms terms{};
  auto* next = terms.begin();
  for (const Role role : {Role::kMover, Role::kWaiter}) {
    const bool own = role == Role::kMover;
    const std::size_t lane = weights::lane(tempo_of(position), role);
    for (const std::size_t pair :
         weights::pairs_of(position.cross(own ? mover : opponent(mover), point))) {
      *next++ = model.index(mover, weights::move_order_weight(lane, pair));
    }
    *next++ = model.index(mover, weights::nearness(lane, weights::offset_between(
                                                             point, position.played(own ? 2 : 1))));
  }
  return terms;
}

PolicyExample policy_example(const Model& model, const Position& position, Point best, Rng& rng) {
  Candidates moves;
  list_moves(position, moves);
  std::erase_if(moves, [&](Candidate move) { return move.point == best; });
  position.tables().evaluator.rate(position, moves);
  // A little noise lets every kind of move be seen now and then.
  for (Candidate& move : moves) move.appeal += rng.below(4 * kOdds);
  std::ranges::sort(moves, std::greater{}, &Candidate::appeal);
  moves.resize(std::min(moves.size(), kRivalMoves));

  PolicyExample example{.moves = {move_terms(model, position, best)}};
  for (const Candidate& move : moves)
    example.moves.push_back(move_terms(model, position, move.point));
  return example;
}

template <class Example>
double mean_loss(Model& model, const std::vector<Example>& examples) {
  double sum = 0;
  for (const Example& example : examples) sum += model.learn(example);
  model.drop_gradient();
  return sum / static_cast<double>(std::max<std::size_t>(examples.size(), 1));
}

template <class Example>
void train(Model& model, std::vector<Example>& examples, int epochs, double rate, double shrink) {
  Rng rng(0);
  const double steps = static_cast<double>(examples.size()) * epochs;
  std::size_t seen = 0;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    rng.shuffle(examples);
    for (const Example& example : examples) {
      model.learn(example);
      if (++seen % kBatch != 0) continue;
      model.step(rate * (1 - (static_cast<double>(seen) / steps)),
                 shrink * kBatch / static_cast<double>(examples.size()));
    }
  }
  model.drop_gradient();
}

}  // namespace

Fit fit(Rule rule, std::span<const TrainingGame> games, int epochs) {
  const RuleTables tables(rule);
  Model model(rule);
  Rng rng(0);
  Examples training;
  Examples held_out;
  for (std::size_t number = 1; const TrainingGame& game : games) {
    Examples& examples = number++ % kHeldOutOneIn == 0 ? held_out : training;
    for_each_lesson(tables, game, [&](const Lesson& lesson) {
      examples.values.push_back(value_example(model, lesson.position, lesson.chance));
      if (lesson.best == kNowhere) return;
      examples.policies.push_back(policy_example(model, lesson.position, lesson.best, rng));
    });
  }

  const auto loss = [&] {
    return Loss{mean_loss(model, held_out.values), mean_loss(model, held_out.policies)};
  };
  Fit result{.positions = training.values.size(), .before = loss()};
  train(model, training.values, epochs, 0.001, 200);
  train(model, training.policies, (epochs + 3) / 4, 0.01, 10);
  result.after = loss();
  for (const Color color : kColors) result.weights[color] = model.rounded(color);
  return result;
}

std::string to_source(const weights::Set& set) {
  constexpr std::size_t kPerLine = 16;
  std::string text =
      "// Written by `quadrille-omok-tune fit`; weights.h says what each number is.\n";
  for (std::size_t i = 0; i < set.size(); ++i) {
    text += concat(set[i], (i + 1) % kPerLine == 0 || i + 1 == set.size() ? ",\n" : ", ");
  }
  return text;
}

}  // namespace quadrille::omok::tune
