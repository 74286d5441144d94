#pragma once

#include <filesystem>

#include "server/http/message.h"
#include "server/site/folder.h"

namespace quadrille::server {

// Answers requests for the built site's files.
class Site {
 public:
  explicit Site(std::filesystem::path root) : folder_(std::move(root)) {}

  [[nodiscard]] Response answer(const Request& request);

 private:
  Folder folder_;
};

}  // namespace quadrille::server
