#pragma once

#include <string_view>

// Content-Security-Policy. There is no frame-ancestors: teachers embed the games in their pages.
namespace quadrille::server {

// Code comes from the site's own files only. Scripts carry it too, since that is a worker's policy.
inline constexpr std::string_view kAppPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "worker-src 'self'; connect-src 'self'; manifest-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

// A page that holds code of its own has a file beside it, with this added to its name. The site's
// build writes a policy there that allows exactly that code, by its hashes.
inline constexpr std::string_view kPolicySuffix = ".csp";

}  // namespace quadrille::server
