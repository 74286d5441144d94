#pragma once

namespace quadrille {

// Work that goes on in slices, so that its caller can show progress, or drop it, between two.
class Task {
 public:
  virtual ~Task() = default;

  // Does one slice, if any work is left. There is something to show from the first slice on.
  virtual void advance() = 0;
  [[nodiscard]] virtual bool is_done() const = 0;
  [[nodiscard]] virtual double progress() const = 0;  // From 0 to 1.

  void finish() {
    do {
      advance();
    } while (!is_done());
  }
};

}  // namespace quadrille
