#pragma once

// The reference data belongs to others and lives outside the repository.

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "core/text.h"

namespace quadrille::testing {

inline std::filesystem::path reference_folder() {
  const char* folder = std::getenv("QUADRILLE_REFERENCE");
  return folder != nullptr ? folder : "../shared";
}

inline std::string reference_file(const std::filesystem::path& path) {
  std::ifstream file(reference_folder() / path, std::ios::binary);
  EXPECT_TRUE(file.is_open()) << "cannot read " << reference_folder() / path;
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::vector<std::string> reference_lines(const std::filesystem::path& path) {
  const std::string text = reference_file(path);
  const auto lines = words(text, "\r\n");
  return {lines.begin(), lines.end()};
}

// The fields of each row of a tab-separated file, without its header.
inline std::vector<std::vector<std::string>> reference_table(const std::filesystem::path& path) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : reference_lines(path)) {
    const auto fields = split(line, '\t');
    rows.emplace_back(fields.begin(), fields.end());
  }
  if (!rows.empty()) rows.erase(rows.begin());
  return rows;
}

// The fixture of tests that read reference data: without it they report themselves skipped.
class ReferenceTest : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::is_directory(reference_folder())) {
      GTEST_SKIP() << "no reference data at " << reference_folder();
    }
  }
};

}  // namespace quadrille::testing
