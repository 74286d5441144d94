#include "cli/framework/batch.h"

#include <algorithm>
#include <cstdio>
#include <random>

#include "api/json.h"

namespace quadrille::cli {
namespace {

template <class Options>
Options& add_common_options(Command& command) {
  auto& options = command.make<Options>();
  command.flag("--json", options.json, "Write one JSON object a line")
      .option("--out", options.out, "Write to this file, whole or not at all")
      .placeholder("FILE")
      .option("--threads", options.threads, {1, 1024}, "Threads to work on")
      .default_text("all cores");
  return options;
}

}  // namespace

const OutputOptions& add_output_options(Command& command) {
  return add_common_options<OutputOptions>(command);
}

const BatchOptions& add_batch_options(Command& command) {
  auto& options = add_common_options<BatchOptions>(command);
  command.option("FILE", options.files, "Files to read; standard input if none, or for -");
  return options;
}

const GenerateOptions& add_generate_options(Command& command) {
  auto& options = add_common_options<GenerateOptions>(command);
  command.option("--count", options.count, {0, 1'000'000'000}, "How many to make")
      .option("--seed", options.seed, "The same seed gives the same output; random if not given");
  return options;
}

// Answers that scroll by on the terminal are their own sign of progress.
Batch::Batch(const OutputOptions& options)
    : options_(options), output_(options.out), progress_(!output_.is_terminal()) {
  if (!options_.json) output_.write(options_.envelope.header);
}

void Batch::answer(const Items& items) {
  std::vector<Answer> answers(items.count);
  const auto deliver = [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) write(items.source, std::exchange(answers[i], {}));
    output_.flush();
    const double share = static_cast<double>(end) / static_cast<double>(items.count);
    progress_.show(answered_, items.fraction_after.transform([&](double after) {
      return fraction_ + (after - fraction_) * share;
    }));
  };
  run_in_order(
      items.count, options_.threads, [&](std::size_t i) { answers[i] = items.answer(i); }, deliver,
      items.meanwhile);
  fraction_ = items.fraction_after < 1.0 ? items.fraction_after.value_or(0) : 0;
}

void Batch::report_unreadable(std::string_view source, const Error& error) {
  complain(source, error);
  incomplete_ = true;
}

Exit Batch::finish() {
  if (!options_.json) output_.write(options_.envelope.footer);
  if (!incomplete_) output_.commit();
  return exit_;
}

void Batch::write(std::string_view source, const Answer& answer) {
  ++answered_;
  if (answer) {
    output_.write(*answer);
  } else {
    complain(source, answer.error());
    if (!options_.binary) output_.write(stand_in(answer.error()));
  }
  if (!options_.binary) output_.write("\n");
}

std::string Batch::stand_in(const Error& error) const {
  if (options_.json) {
    Json json = {{"error", error.describe()}, {"code", error.code}};
    if (error.line != 0) json["line"] = error.line;
    return api::to_line(json);
  }
  if (options_.envelope.stand_in != nullptr) return options_.envelope.stand_in(error);
  return "error: " + error.describe();
}

void Batch::complain(std::string_view source, const Error& error) {
  progress_.clear();
  const std::string line = error.line == 0 ? "" : concat(':', error.line);
  const std::string complaint = concat(source, line, ": ", error.describe(), '\n');
  std::fwrite(complaint.data(), 1, complaint.size(), stderr);
  exit_ = Exit::kBadInput;
}

Exit generate_each(const GenerateOptions& options, const std::function<Answer(Rng&)>& generate) {
  constexpr std::int64_t kRound = 1024;  // Bounds the answers held at once.
  const std::uint64_t seed = seed_or_random(options.seed);
  Batch batch(options);
  for (std::int64_t first = 0; first < options.count; first += kRound) {
    const std::int64_t end = std::min(first + kRound, options.count);
    const auto generate_one = [&](std::size_t i) {
      Rng rng(seed, static_cast<std::uint64_t>(first) + i);
      return generate(rng);
    };
    batch.answer({.count = static_cast<std::size_t>(end - first),
                  .answer = generate_one,
                  .source = "quadrille",
                  .fraction_after = static_cast<double>(end) / static_cast<double>(options.count)});
  }
  return batch.finish();
}

std::uint64_t seed_or_random(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

}  // namespace quadrille::cli
