#include "server/store/searches.h"

namespace quadrille::server {
namespace {

constexpr Millis kSearchLapse = 5000;
constexpr Millis kSearchKept = 600'000;

}  // namespace

std::optional<std::string> Searches::room() {
  Rows rows =
      store_.sql().ask({"SELECT room FROM searches WHERE id = $1 AND room IS NOT NULL", {own_.id}});
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0][0]);
}

std::optional<OpponentSearch> Searches::find_another() {
  const Rows rows =
      store_.sql().ask({"SELECT id, seeker FROM searches "
                        "WHERE wish = $1 AND seen > $2 AND room IS NULL AND seeker <> $3 LIMIT 1",
                        {own_.wish, store_.now().served - kSearchLapse, own_.seeker}});
  if (rows.empty()) return std::nullopt;
  return OpponentSearch{rows[0][0], rows[0][1], own_.wish};
}

void Searches::renew() {
  store_.sql().tell(
      {"INSERT INTO searches VALUES ($1, $2, $3, $4, NULL) "
       "ON CONFLICT (id) DO UPDATE SET wish = $3, seen = $4",
       {own_.id, own_.seeker, own_.wish, store_.now().served}});
}

void Searches::pair_with(const OpponentSearch& other, const std::string& room) {
  renew();
  store_.sql().tell(
      {"UPDATE searches SET room = $1 WHERE id IN ($2, $3)", {room, own_.id, other.id}});
}

void Searches::withdraw() { store_.sql().tell({"DELETE FROM searches WHERE id = $1", {own_.id}}); }

void Searches::forget_old(Store& store) {
  store.sql().tell({"DELETE FROM searches WHERE seen < $1", {store.now().served - kSearchKept}});
}

}  // namespace quadrille::server
