vec4 effect(vec4 colour, vec2 uv) {
  return colour * pixel(uv + vec2(strength * sin(6.0 * place.y + 3.0 * time), 0.0));
}
