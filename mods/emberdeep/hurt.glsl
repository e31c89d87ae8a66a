// Closes in red from the edges, and drains the colour from the rest.
vec4 effect(vec4 colour, vec2 uv) {
  vec3 seen = pixel(uv).rgb;
  vec3 drained = mix(seen, vec3(dot(seen, vec3(0.3, 0.59, 0.11))), 0.6 * amount);
  float edge = smoothstep(0.25, 0.75, distance(uv, vec2(0.5)));
  return vec4(mix(drained, vec3(0.55, 0.03, 0.05), edge * amount), 1.0);
}
