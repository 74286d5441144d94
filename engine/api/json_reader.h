#pragma once

#include <string>

#include "api/json.h"
#include "core/json_cutter.h"
#include "core/reader.h"

namespace quadrille::api {

// Reads JSON Lines, and whatever else JsonCutter can cut into objects.
class JsonReader final : public LineReader<Json> {
 protected:
  void read_line(const Line& line, Findings<Json>& out) override;
  void end_of_lines(Findings<Json>& out) override;

 private:
  void hand_over(Findings<Json>& out);

  JsonCutter cutter_;
  Findings<std::string> texts_;
};

}  // namespace quadrille::api
