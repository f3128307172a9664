// Shader programs, compiled on first use for each set of switches, so that a feature which is off costs nothing.
#pragma once

#include <map>
#include <string>

#include "core/base/embedded.h"
#include "render/gl/gl.h"

namespace fw {

/// The files of shaders/, by name.
const EmbeddedFiles& shader_files();

/// A program in use. Uniforms that its switches left out are ignored.
class Program {
 public:
  explicit Program(GLuint id) : id_(id) {}

  Program& set(const char* name, int value);
  Program& set(const char* name, float value);
  Program& set(const char* name, vec2 value);
  Program& set(const char* name, ivec4 value);
  Program& set(const char* name, vec3 value) { return set(name, std::span<const vec3>(&value, 1)); }
  Program& set(const char* name, vec4 value) { return set(name, std::span<const vec4>(&value, 1)); }
  Program& set(const char* name, std::span<const vec3> values);
  Program& set(const char* name, std::span<const vec4> values);
  Program& set(const char* name, const mat3& value);
  Program& set(const char* name, const mat4& value);
  /// Binds the texture to the next free unit.
  Program& set(const char* name, const gl::Texture& texture) {
    return set_texture(name, texture.target(), texture.id());
  }
  Program& set_texture(const char* name, GLenum target, GLuint id);

 private:
  GLuint id_;
  int next_unit_ = 0;
};

/// The switch `name` if `on`; add these up to make a set of switches.
inline std::string switch_if(bool on, const char* name) { return on ? std::string(name) + " " : std::string(); }

class Programs {
 public:
  /// While it is set, llvmpipe gets programs as flat_uniforms.h makes them: quicker to run, and slower to make.
  bool many_pixels = true;
  /// Then shading is what takes the time.
  bool is_flat() const { return many_pixels && is_llvmpipe_; }

  /// `vertex` and `fragment` each list the files of that stage, with spaces between.
  Program use(const char* vertex, const char* fragment, const std::string& switches = "");

  /// For shaders that make their own corners.
  void draw_screen() const;
  void draw_quad() const;

 private:
  gl::Object<gl::Kind::kProgram> compile(const char* vertex, const char* fragment, const std::string& switches) const;

  bool is_llvmpipe_ = gl::driver_name().starts_with("llvmpipe");
  std::map<std::string, gl::Object<gl::Kind::kProgram>> programs_;
  gl::Object<gl::Kind::kVertexArray> no_attributes_;
};

}  // namespace fw
