// A body, for its depth alone.
layout(location = 0) in vec4 a_position;

uniform mat4 u_view_projection;

void main() { gl_Position = u_view_projection * vec4(a_position.xyz, 1.0); }
