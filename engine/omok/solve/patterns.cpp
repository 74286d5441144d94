#include "omok/solve/patterns.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace quadrille::omok {
namespace {

// One side of a point as one color sees it: the open points up to the first obstacle.
struct Ray {
  int length = kReach;
  unsigned own = 0;  // Bit n: an own stone stands n + 1 steps away.
  bool ends_at_enemy = false;

  static constexpr unsigned kCount = 128;

  [[nodiscard]] unsigned id() const { return (ends_at_enemy ? 64U : 0U) | (1U << length) | own; }
  [[nodiscard]] int run() const { return std::countr_one(own); }
  [[nodiscard]] bool is_empty(int n) const { return n < length && (own & (1U << n)) == 0; }
  [[nodiscard]] Ray with_own(int n) const { return {length, own | (1U << n), ends_at_enemy}; }
  [[nodiscard]] Ray with_enemy(int n) const { return {n, own & ((1U << n) - 1), true}; }
};

using Rays = std::array<Ray, 2>;           // Before and after.
using Stones = std::array<Stone, kReach>;  // The nearest first.

unsigned id_of(const Rays& rays) { return (rays[0].id() * Ray::kCount) + rays[1].id(); }

Rays with(Rays rays, std::size_t side, Ray ray) {
  rays[side] = ray;
  return rays;
}

Offsets offset_bit(std::size_t side, int n) {
  return static_cast<Offsets>(1U << (side == 0 ? kReach - 1 - n : kReach + 1 + n));
}

Stones unpack(unsigned flank, std::size_t side) {
  Stones stones{};
  for (Stone& stone : stones) {
    stone = static_cast<Stone>(flank & 3U);
    flank >>= 2U;
  }
  if (side == 0) std::ranges::reverse(stones);
  return stones;
}

Ray ray_of(const Stones& stones, Rule rule, Color color) {
  Ray ray;
  for (int n = 0; const Stone stone : stones) {
    if (stone == stone_of(color)) {
      ray = ray.with_own(n);
    } else if (stone != Stone::kEmpty) {
      // Only Caro tells an enemy stone from the edge.
      return {.length = n, .own = ray.own, .ends_at_enemy = is_caro(rule) && stone != Stone::kWall};
    }
    ++n;
  }
  return ray;
}

Offsets affected_points(const Stones& stones, Rule rule, std::size_t side) {
  // The fifth point matters only where the ends of a five do.
  const int reach = rule == Rule::kFreestyle ? kReach - 1 : kReach;
  const Ray black = ray_of(stones, rule, Color::kBlack);
  const Ray white = ray_of(stones, rule, Color::kWhite);
  Offsets points = 0;
  for (int n = 0; n < reach; ++n) {
    if (black.is_empty(n) || white.is_empty(n)) points |= offset_bit(side, n);
  }
  return points;
}

// Names the shape between two rays by trying every further stone.
class ShapeFinder {
 public:
  ShapeFinder(Rule rule, Color color) : rule_(rule), color_(color) {}

  Shape shape(const Rays& rays) {
    std::optional<Shape>& known = known_[id_of(rays)];
    if (!known) known = derive(rays);
    return *known;
  }

  Offsets spoilers(const Rays& rays) {
    const Shape whole = shape(rays);
    if (whole < Shape::kFour) return 0;
    Offsets points = 0;
    for (const std::size_t side : {0U, 1U}) {
      for (int n = 0; n < kReach; ++n) {
        if (rays[side].is_empty(n) && shape(with(rays, side, rays[side].with_enemy(n))) != whole) {
          points |= offset_bit(side, n);
        }
      }
    }
    return points;
  }

 private:
  [[nodiscard]] Run run_of(const Rays& rays) const {
    const auto end_of = [&](const Ray& ray) {
      if (ray.run() < ray.length) return Stone::kEmpty;
      return ray.ends_at_enemy ? stone_of(opponent(color_)) : Stone::kWall;
    };
    return {.length = rays[0].run() + 1 + rays[1].run(),
            .before = end_of(rays[0]),
            .after = end_of(rays[1])};
  }

  [[nodiscard]] bool completes_five(const Rays& rays, std::size_t side) const {
    const Ray& ray = rays[side];
    return ray.is_empty(ray.run()) &&
           wins(rule_, color_, run_of(with(rays, side, ray.with_own(ray.run()))));
  }

  [[nodiscard]] bool survives_block(const Rays& rays, std::size_t side) const {
    return completes_five(with(rays, side, rays[side].with_enemy(rays[side].run())), 1 - side);
  }

  Shape derive(const Rays& rays) {
    const Run run = run_of(rays);
    const bool strict = rule_ == Rule::kRenju && has_fouls(rule_, color_);
    if (wins(rule_, color_, run)) return Shape::kFive;
    if (run.length >= kWinLength) return strict ? Shape::kFoul : Shape::kDead;

    const bool before = completes_five(rays, 0);
    const bool after = completes_five(rays, 1);
    if (before && after && strict && run.length < kWinLength - 1) return Shape::kFoul;
    if (before && after && survives_block(rays, 0) && survives_block(rays, 1)) {
      return Shape::kOpenFour;
    }
    return before || after ? Shape::kFour : derive_from_growth(rays);
  }

  Shape derive_from_growth(const Rays& rays) {
    std::vector<Shape> next;
    for (const std::size_t side : {0U, 1U}) {
      for (int n = 0; n < kWinLength - 1; ++n) {
        if (rays[side].is_empty(n)) next.push_back(shape(with(rays, side, rays[side].with_own(n))));
      }
    }
    const auto ways = [&](Shape least, Shape most) {
      return std::ranges::count_if(next, [&](Shape s) { return least <= s && s <= most; });
    };
    using enum Shape;
    if (const auto n = ways(kOpenFour, kOpenFour)) return n > 1 ? kWideOpenThree : kOpenThree;
    if (const auto n = ways(kFour, kFour)) return n > 2 ? kWideClosedThree : kClosedThree;
    if (const auto n = ways(kOpenThree, kWideOpenThree)) {
      if (n > 3) return kWidestOpenTwo;
      return n > 2 ? kWideOpenTwo : kOpenTwo;
    }
    if (const auto n = ways(kClosedThree, kWideClosedThree)) {
      return n > 3 ? kWideClosedTwo : kClosedTwo;
    }
    if (ways(kOpenTwo, kWidestOpenTwo) > 0) return kOpenOne;
    return ways(kClosedTwo, kWideClosedTwo) > 0 ? kClosedOne : kDead;
  }

  Rule rule_;
  Color color_;
  std::vector<std::optional<Shape>> known_{std::size_t{Ray::kCount} * Ray::kCount};
};

Threat threat_of(Cross cross, Rule rule, Color color) {
  std::array shapes{shape_in(cross, 0), shape_in(cross, 1), shape_in(cross, 2), shape_in(cross, 3)};
  const auto count = [&](Shape least, Shape most) {
    return std::ranges::count_if(shapes, [&](Shape s) { return least <= s && s <= most; });
  };
  if (count(Shape::kFive, Shape::kFive) > 0) return Threat::kFive;
  const auto fours = count(Shape::kFour, Shape::kOpenFour);
  const auto threes = count(Shape::kOpenThree, Shape::kWideOpenThree);
  const bool restricted = has_fouls(rule, color);
  if (count(Shape::kFoul, Shape::kFoul) > 0 || (restricted && rule == Rule::kRenju && fours > 1)) {
    return Threat::kSuspect;
  }

  Threat threat = threes > 0 ? Threat::kThree : Threat::kNone;
  if (threes > 1) threat = threat | (restricted ? Threat::kSuspect : Threat::kDoubleThree);
  if (fours == 0) return threat;
  threat = threat | Threat::kFour;
  if (count(Shape::kOpenTwo, Shape::kOpenFour) > 1) threat = threat | Threat::kFourAndMore;
  if (threes > 0 && !has(threat, Threat::kSuspect)) threat = threat | Threat::kFourThree;
  const bool winning = fours > 1 || count(Shape::kOpenFour, Shape::kOpenFour) > 0;
  return winning ? threat | Threat::kWinningFour : threat;
}

std::vector<Ray> all_rays(Rule rule) {
  std::vector<Ray> rays;
  for (int length = 0; length <= kReach; ++length) {
    for (unsigned own = 0; own < (1U << length); ++own) {
      rays.push_back({.length = length, .own = own, .ends_at_enemy = false});
      if (is_caro(rule)) rays.push_back({.length = length, .own = own, .ends_at_enemy = true});
    }
  }
  return rays;
}

}  // namespace

Patterns::Patterns(Rule rule) : rule_(rule) {
  for (unsigned flank = 0; flank <= kFlankMask; ++flank) {
    before_[flank].affected = affected_points(unpack(flank, 0), rule, 0);
    after_[flank].affected = affected_points(unpack(flank, 1), rule, 1);
    for (const Color color : kColors) {
      before_[flank].part[color] =
          static_cast<std::uint16_t>(ray_of(unpack(flank, 0), rule, color).id() * Ray::kCount);
      after_[flank].part[color] =
          static_cast<std::uint16_t>(ray_of(unpack(flank, 1), rule, color).id());
    }
  }

  const std::vector<Ray> rays = all_rays(rule);
  for (const Color color : kColors) {
    Side& side = sides_[color];
    ShapeFinder finder(rule, color);
    side.shapes.resize(std::size_t{Ray::kCount} * Ray::kCount);
    side.spoilers.resize(side.shapes.size());
    for (const Ray& before : rays) {
      for (const Ray& after : rays) {
        side.shapes[id_of({before, after})] = finder.shape({before, after});
        side.spoilers[id_of({before, after})] = finder.spoilers({before, after});
      }
    }
    for (int cross = 0; cross < kCrossCount; ++cross) {
      side.threats.push_back(threat_of(static_cast<Cross>(cross), rule, color));
    }
  }
}

}  // namespace quadrille::omok
