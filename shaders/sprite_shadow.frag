// A covering sprite as the sun sees it.
uniform highp sampler2DArray u_frames[SLOTS];  // Or the six-way pictures, which have two layers to a frame.
uniform vec2 u_cover[SLOTS];                   // How much the sprite covers, and those layers.

in vec2 v_uv;
in vec2 v_height_depth;
flat in vec4 v_frames_blend_seed;
flat in vec4 v_color;
flat in int v_slot;
flat in float v_size;
layout(location = 0) out vec4 o_depths;

void main() {
  SET_SLOT(v_slot);
  vec2 layers = v_frames_blend_seed.xy * u_cover[slot].y;
  float alpha = mix(OF_SLOT(texture, u_frames, vec3(v_uv, layers.x)).a, OF_SLOT(texture, u_frames, vec3(v_uv, layers.y)).a,
                    v_frames_blend_seed.z);
  o_depths = smoke_shadow(alpha * v_color.a * u_cover[slot].x * step(0.0, v_height_depth.x), v_height_depth.y, 0.6 * v_size);
}
