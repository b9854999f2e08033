// The classic light. It stands at (1.2, 1, -6) in a scene that scales the pool by 0.4 and moves
// it to (0, -1.75, -2); here it is brought into the pool's own units.
const vec3 LIGHT = (vec3(1.2, 1.0, -6.0) - vec3(0.0, -1.75, -2.0)) / 0.4;
const float AMBIENT = 0.2, DIFFUSE = 0.5, SPECULAR = 1.0, SHININESS = 64.0;

vec3 phong(vec3 place, vec3 normal, vec3 colour, float gloss) {
    vec3 to_light = normalize(LIGHT - place);
    float facing = max(dot(normal, to_light), 0.0);
    float mirrored = max(dot(reflect(-to_light, normal), normalize(eye - place)), 0.0);
    return colour * (AMBIENT + DIFFUSE * facing) + gloss * SPECULAR * pow(mirrored, SHININESS);
}
