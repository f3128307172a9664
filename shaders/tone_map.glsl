// From linear light to what a screen can show, still linear.

#ifdef CAMERA
uniform mat3 u_to_sensor;  // With the white balance.
uniform mat3 u_from_sensor;
uniform float u_toe;
uniform float u_knee;
uniform float u_saturation;
#endif

vec3 tone_map(vec3 c) {
#if defined(FILM)
  // As on film, a channel that is overexposed bleeds into the others, so that hot cores turn yellow and then white.
  float over = max(brightest(c) - 0.8, 0.0);
  c += 0.035 * over * over / (1.0 + 0.25 * over);
  vec3 shoulder = max(c - 0.5, 0.0);
  return min(c, 0.5) + 0.5 - 0.5 / (1.0 + 2.0 * shoulder + 2.0 * shoulder * shoulder);
#elif defined(ACES)
  // Narkowicz's fit of the ACES curve (2016).
  c *= 0.8;
  return min(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), 1.0);
#elif defined(CAMERA)
  // A sensor's filters overlap, and each fills up by itself: flame clips in red, then in green, and last in blue.
  // Before that, its knee bends the upper tones, which flattens the inside of a flame and leaves its edge steep.
  const float KNEE = 0.36;
  const float HEADROOM = 0.8;
#ifdef FLATTENS
  // Above the knee, all channels are dimmed alike, by up to the square root of the brightest.
  c *= mix(1.0, inversesqrt(max(brightest(c) / KNEE, 1.0)), u_knee);
#endif
  vec3 raw = u_to_sensor * c;
  vec3 over = max(raw - KNEE, 0.0);
  raw = min(raw - over + over / (1.0 + over / HEADROOM), 1.0);
  c = clamp(u_from_sensor * raw, 0.0, 1.0);
  c = c * c * (1.0 + u_toe) / (c + u_toe + 1e-7);
#ifdef SATURATES
  // As in video, it scales the colour differences after the gamma.
  c = sqrt(c);
  c = clamp(mix(vec3(dot(c, vec3(0.2126, 0.7152, 0.0722))), c, u_saturation), 0.0, 1.0);
  c *= c;
#endif
  return c;
#else
  return min(c, 1.0);
#endif
}
