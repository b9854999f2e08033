// The outline of the deck, and the piles that carry it. Five stand along each side, and each has a
// lantern in its head.
const int PILE_COUNT = 16;
const float PILE_RADIUS = 0.22, PILE_RISE = 0.55, LANTERN_HEIGHT = 0.11;
const float PLINTH_WIDTH = 0.7; // of the base under the basin
const vec3 LANTERN_LIGHT = vec3(1.0, 0.62, 0.3);

float deck_level() {
    return rim_level - RIM_HEIGHT;
}

// How far a point of the ground lies outside the water's edge.
float beyond_water(vec2 ground) {
    vec2 gaps = abs(ground) - half_size;
    return max(gaps.x, gaps.y);
}

vec2 pile_spacing() {
    return (half_size + DECK_WIDTH + 0.3 * PILE_RADIUS) * 0.5;
}

vec2 pile_centre(int pile) {
    vec2 cell = vec2(pile % 4 - 2, 2) * (pile < 8 ? 1.0 : -1.0);
    return (pile % 8 < 4 ? cell : vec2(cell.y, -cell.x)) * pile_spacing();
}

// From the nearest pile to a point of the ground.
vec2 from_pile(vec2 ground) {
    vec2 spacing = pile_spacing(), gaps = abs(ground) - half_size;
    vec2 cell = min(floor(abs(ground) / spacing + 0.5), 2.0);
    cell = gaps.x > gaps.y ? vec2(2.0, cell.y) : vec2(cell.x, 2.0);
    return ground - cell * spacing * sign(ground);
}

// How much of the sun gets past the deck to a point below it. The edge softens with distance.
float past_deck(vec3 place) {
    float along = max(deck_level() - 0.5 * DECK_DEPTH - place.y, 0.0) / max(sun.y, 0.12);
    float blur = 0.06 + along * (0.07 + 0.5 * overcast);
    // Under a low sun the plinth shades what the deck does not.
    float gap = min(beyond_water(place.xz + sun.xz * along) - DECK_WIDTH,
                    beyond_water(place.xz + sun.xz * min(along, 9.0) * 0.5) - PLINTH_WIDTH - 1.0);
    return clamp(gap / blur + 0.5, 0.0, 1.0);
}
