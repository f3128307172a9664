#include "render/gl/programs.h"

#include <array>

#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

using Log = std::array<char, 2048>;

#ifdef __EMSCRIPTEN__
constexpr const char* kPreamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
#else
constexpr const char* kPreamble = "#version 330 core\n";
#endif

void attach(GLuint program, GLenum stage, const char* files, const std::string& switches) {
  std::string source = kPreamble;
  for (const std::string& name : split(switches, ' ')) source += fmt::format("#define {}\n", name);
  source += shader_files().at("common.glsl");
  for (const std::string& name : split(files, ' ')) source += shader_files().at(name);
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  Log log{};
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == 0) fail("the graphics driver refused the shader {}: {}", files, log.data());
}

}  // namespace

Program& Program::set(const char* name, int value) {
  glUniform1i(glGetUniformLocation(id_, name), value);
  return *this;
}

Program& Program::set(const char* name, float value) {
  glUniform1f(glGetUniformLocation(id_, name), value);
  return *this;
}

Program& Program::set(const char* name, vec2 value) {
  glUniform2f(glGetUniformLocation(id_, name), value.x, value.y);
  return *this;
}

Program& Program::set(const char* name, ivec4 value) {
  glUniform4iv(glGetUniformLocation(id_, name), 1, &value.x);
  return *this;
}

Program& Program::set(const char* name, std::span<const vec3> values) {
  if (!values.empty()) glUniform3fv(glGetUniformLocation(id_, name), static_cast<GLsizei>(values.size()), &values[0].x);
  return *this;
}

Program& Program::set(const char* name, std::span<const vec4> values) {
  if (!values.empty()) glUniform4fv(glGetUniformLocation(id_, name), static_cast<GLsizei>(values.size()), &values[0].x);
  return *this;
}

Program& Program::set(const char* name, const mat3& value) {
  glUniformMatrix3fv(glGetUniformLocation(id_, name), 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(const char* name, const mat4& value) {
  glUniformMatrix4fv(glGetUniformLocation(id_, name), 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set_texture(const char* name, GLenum target, GLuint id) {
  glActiveTexture(GL_TEXTURE1 + next_unit_);
  glBindTexture(target, id);
  // Unit 0 stays free for uploads.
  glActiveTexture(GL_TEXTURE0);
  return set(name, ++next_unit_);
}

Program Programs::use(const char* vertex, const char* fragment, const std::string& switches) {
  const std::string key = fmt::format("{}|{}|{}", vertex, fragment, switches);
  if (!programs_.contains(key)) {
    gl::Object<gl::Kind::kProgram> program;
    attach(program.id(), GL_VERTEX_SHADER, vertex, switches);
    attach(program.id(), GL_FRAGMENT_SHADER, fragment, switches);
    glLinkProgram(program.id());
    GLint linked = 0;
    Log log{};
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
    if (linked == 0) fail("the graphics driver refused the shaders {}: {}", key, log.data());
    programs_.emplace(key, std::move(program));
  }
  const GLuint id = programs_.at(key).id();
  glUseProgram(id);
  return Program(id);
}

void Programs::draw_screen() const {
  glBindVertexArray(no_attributes_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Programs::draw_quad() const {
  glBindVertexArray(no_attributes_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace fw
