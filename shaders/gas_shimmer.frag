// Adds up how much hot gas lies along each ray.
uniform sampler2D u_front;
uniform float u_shimmer;  // For each cell.

const int SAMPLES = 12;

void main() {
  Ray ray = own_ray();
  float step_length = max(ray.leaves - ray.enters, 0.0) / float(SAMPLES);
  float air = 0.0;
  for (int i = 0; i < SAMPLES; ++i)
    air += max(rough_sample(u_front, u_shape, ray.from + ray.way * (ray.enters + step_length * (float(i) + 0.5))).w - 0.1, 0.0);
  o_color = vec4(air * step_length * u_shimmer, 0.0, 0.0, 0.0);
}
