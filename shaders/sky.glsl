// The sky as a backdrop, which is also the haze that far ground fades into.
uniform vec3 u_zenith;
uniform vec3 u_to_sun;
uniform vec3 u_sun;

vec3 sky_light(vec3 way) {
  float height = max(way.y, 0.0);
  // Thick air gives the horizon the sun's colour, and glows around the sun.
  vec3 haze = mix(u_zenith, brightest(u_zenith) * (u_sun + 0.02) / (brightest(u_sun) + 0.02), 0.5);
  vec3 deep = u_zenith * u_zenith / max(brightest(u_zenith), 1e-6) * 0.8;
  vec3 light = mix(mix(haze, u_zenith, min(height * 7.0, 1.0)), deep, smoothstep(0.05, 0.7, height));
  float near = max(dot(way, u_to_sun), 0.0);
  return light + u_sun * (0.08 * pow(near, 6.0) + 0.4 * pow(near, 200.0) + 4.0 * smoothstep(0.99985, 0.99995, near) * step(0.0, way.y));
}
