// One game's engine as a WebAssembly module.

#include <cstddef>
#include <string>
#include <string_view>

#include "api/context.h"

void add_game(quadrille::api::Context& context);  // In game.cpp.

namespace {

struct Engine {
  Engine() { add_game(context); }

  quadrille::api::Context context;
  std::string reply;
};

}  // namespace

// Answers one JSON request. The zero-terminated reply is valid until the next call.
extern "C" const char* quadrille_call(const char* request, std::size_t length) {
  static Engine engine;
  engine.reply = engine.context.answer(std::string_view(request, length));
  return engine.reply.c_str();
}
