#pragma once

#include <functional>
#include <string>

#include "cli/framework/batch.h"
#include "omok/formats/document.h"

namespace quadrille::cli {

// The options of every command that reads Omok games.
struct OmokInput {
  const BatchOptions* batch = nullptr;
  std::string rule;
  int size = 15;
  std::string encoding;
};

const OmokInput& add_omok_input(Command& command);

// Calls `answer` with each game and the state at the end of its main line.
Exit answer_each_game(
    const OmokInput& input,
    const std::function<Answer(const omok::Document&, const omok::State&)>& answer);

// `analyze` and `bench`.
void add_omok_analysis(const Command& group);

}  // namespace quadrille::cli
