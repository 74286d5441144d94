#pragma once

#include <string>
#include <string_view>

// Content-Security-Policy. There is no frame-ancestors: teachers embed the games in their pages.
namespace quadrille::server {

// Code comes from the site's own files only. Scripts carry it too, since that is a worker's policy.
inline constexpr std::string_view kAppPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "worker-src 'self'; connect-src 'self'; manifest-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

// kAppPolicy, unless the page holds code of its own: then exactly that code is allowed, by hash.
[[nodiscard]] std::string policy_for_page(std::string_view page);

}  // namespace quadrille::server
