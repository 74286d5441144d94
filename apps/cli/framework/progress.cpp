#include "cli/framework/progress.h"

#include <indicators/progress_bar.hpp>
#include <iostream>

#include "core/text.h"
#include "platform/files.h"

namespace quadrille::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kQuietStart = 500ms;  // A quick job should leave no flicker.
constexpr auto kRedraw = 100ms;

}  // namespace

Progress::Progress(bool wanted)
    : enabled_(wanted && platform::is_terminal(stderr)),
      next_draw_(std::chrono::steady_clock::now() + kQuietStart) {}

void Progress::show(std::int64_t done, std::optional<double> fraction) {
  if (!enabled_ || std::chrono::steady_clock::now() < next_draw_) return;
  next_draw_ = std::chrono::steady_clock::now() + kRedraw;
  visible_ = true;
  if (!fraction) {
    std::cerr << '\r' << done << " done" << std::flush;
    return;
  }
  namespace option = indicators::option;
  indicators::ProgressBar bar(option::BarWidth{30}, option::ShowPercentage{true},
                              option::PostfixText{concat(done, " done")},
                              option::Stream{std::cerr});
  // At 100 the bar would end its line, which `clear` could then not erase.
  bar.set_progress(std::min<std::size_t>(99, static_cast<std::size_t>(*fraction * 100)));
}

void Progress::clear() {
  if (visible_) std::cerr << "\r\x1b[K" << std::flush;
  visible_ = false;
}

}  // namespace quadrille::cli
