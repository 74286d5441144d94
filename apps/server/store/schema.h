#pragma once

#include "server/store/sql.h"

namespace quadrille::server {

// Brings the tables up to date, in one transaction. Throws if a later release has made them.
void migrate(Sql& sql);

}  // namespace quadrille::server
