#pragma once

#include <string>

#include "api/json.h"
#include "core/reader.h"

namespace quadrille::api {

// Reads JSON Lines, and also values that an editor or `jq` has spread over several lines.
class JsonReader final : public LineReader<Json> {
 protected:
  void read_line(const Line& line, Findings<Json>& out) override;
  void end_of_lines(Findings<Json>& out) override;

 private:
  std::string pending_;
  int first_line_ = 0;
  bool skipping_ = false;
};

}  // namespace quadrille::api
