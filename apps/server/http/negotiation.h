#pragma once

#include <string_view>

namespace quadrille::server {

inline constexpr std::string_view kIdentity = "identity";

// How much an Accept-Encoding header wants `coding`, from 0 (refused) to 1. RFC 9110, 12.5.3.
[[nodiscard]] double weight_of(std::string_view coding, std::string_view accept_encoding);

// Whether an If-None-Match header names `etag`. A proxy may have marked the tag weak.
[[nodiscard]] bool names_etag(std::string_view if_none_match, std::string_view etag);

}  // namespace quadrille::server
