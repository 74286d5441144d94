#pragma once

// The conventions that all commands share: where items come from, how answers and errors are
// written, and the exit status. A command supplies only a reader and how to answer one item.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/framework/command.h"
#include "cli/framework/input.h"
#include "cli/framework/output.h"
#include "cli/framework/parallel.h"
#include "cli/framework/pieces.h"
#include "cli/framework/progress.h"
#include "core/rng.h"
#include "io/reader.h"

namespace quadrille::cli {

// For a format whose items stand within one document, such as XML. Not used with --json.
struct Envelope {
  std::string_view header;
  std::string_view footer;
  std::string (*stand_in)(const Error&) = nullptr;  // For a bad item, in place of "error: ...".
};

struct OutputOptions {
  bool json = false;
  std::string out;
  int threads = core_count();
  Envelope envelope;
  bool binary = false;  // Answers are bytes: no line ends, and errors on standard error alone.
};

struct BatchOptions : OutputOptions {
  std::vector<std::string> files;
};

struct GenerateOptions : OutputOptions {
  std::int64_t count = 1;
  std::optional<std::uint64_t> seed;
};

// Each adds the options of its struct to `command`, and gives their values.
const OutputOptions& add_output_options(Command& command);
const BatchOptions& add_batch_options(Command& command);
const GenerateOptions& add_generate_options(Command& command);

// An item's text in the output, without the final line end.
using Answer = Result<std::string>;

// Writes answers in order, and keeps the exit status.
class Batch {
 public:
  struct Items {
    std::size_t count = 0;
    std::function<Answer(std::size_t)> answer;  // Called from several threads at once.
    std::string_view source;                    // A file's name, for errors.
    std::optional<double> fraction_after;       // Of the whole job, once these are answered.
    std::function<void()> meanwhile;            // Other work for one of the threads, if any.
  };

  explicit Batch(const OutputOptions& options);

  void answer(const Items& items);
  void report_unreadable(std::string_view source, const Error& error);
  [[nodiscard]] Exit finish();

 private:
  void write(std::string_view source, const Answer& answer);
  [[nodiscard]] std::string stand_in(const Error& error) const;
  void complain(std::string_view source, const Error& error);

  OutputOptions options_;
  Output output_;
  Progress progress_;
  std::int64_t answered_ = 0;
  double fraction_ = 0;
  bool incomplete_ = false;
  Exit exit_ = Exit::kAnswered;
};

// Answers every item of every file. `make_reader()` gives a fresh Reader by value, and
// `answer(item)` an Answer.
Exit answer_each(const BatchOptions& options, const auto& make_reader, const auto& answer) {
  Batch batch(options);
  for (const std::string& path :
       options.files.empty() ? std::vector<std::string>{"-"} : options.files) {
    Input input(path);
    auto reader = make_reader();
    Pieces pieces(input, reader);
    while (pieces.advance()) {
      const auto& found = pieces.current();
      const auto answer_one = [&](std::size_t i) -> Answer {
        Answer result = found[i].item ? Answer(answer(*found[i].item)) : pass_on(found[i].item);
        if (!result && result.error().line == 0) result.error().line = found[i].line;
        return result;
      };
      batch.answer({.count = found.size(),
                    .answer = answer_one,
                    .source = input.name(),
                    .fraction_after = input.fraction_read(),
                    .meanwhile = [&] { pieces.read_ahead(); }});
    }
    if (pieces.failure()) batch.report_unreadable(input.name(), *pieces.failure());
  }
  return batch.finish();
}

// Makes `options.count` items. Each has its own stream of the seed, so threads change nothing.
Exit generate_each(const GenerateOptions& options, const std::function<Answer(Rng&)>& generate);

// The given seed, or a fresh one.
[[nodiscard]] std::uint64_t seed_or_random(std::optional<std::uint64_t> seed);

}  // namespace quadrille::cli
