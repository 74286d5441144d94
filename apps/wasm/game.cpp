// The little that differs between the modules. The build names a game, or the readers, in
// QUADRILLE_ADD_GAME.

#include "api/games.h"

void add_game(quadrille::api::Context& context) { quadrille::api::QUADRILLE_ADD_GAME(context); }
