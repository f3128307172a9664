#include "render/gl/programs.h"

#include <array>
#include <optional>

#include "core/base/error.h"
#include "core/base/text.h"
#include "render/gl/flat_uniforms.h"

namespace fw {
namespace {

using Log = std::array<char, 2048>;

#ifdef __EMSCRIPTEN__
constexpr const char* kPreamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
#else
constexpr const char* kPreamble = "#version 330 core\n";
#endif

std::string source_of(const char* files) {
  std::string source(shader_files().at("common.glsl"));
  for (const std::string& name : split(files, ' ')) source += shader_files().at(name);
  return source;
}

/// Returns the driver's complaint, if it has one.
std::optional<std::string> link(GLuint program, const std::string& head, const ShaderSources& sources) {
  GLint done = 0;
  Log log{};
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const GLuint shader = glCreateShader(stage);
    const std::array texts{head.c_str(), (stage == GL_VERTEX_SHADER ? sources.vertex : sources.fragment).c_str()};
    glShaderSource(shader, texts.size(), texts.data(), nullptr);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &done);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (done == 0) return log.data();
  }
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &done);
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  return done == 0 ? std::optional<std::string>(log.data()) : std::nullopt;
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

gl::Object<gl::Kind::kProgram> Programs::compile(const char* vertex, const char* fragment,
                                                 const std::string& switches) const {
  std::string head = kPreamble;
  for (const std::string& name : split(switches, ' ')) head += fmt::format("#define {}\n", name);
  const ShaderSources sources{source_of(vertex), source_of(fragment)};
#ifndef __EMSCRIPTEN__
  if (is_flat()) {
    // This fails if there are more uniforms than there is room for among the inputs.
    gl::Object<gl::Kind::kProgram> flat;
    if (!link(flat.id(), head, with_flat_uniforms(sources))) return flat;
  }
#endif
  gl::Object<gl::Kind::kProgram> program;
  if (const std::optional<std::string> complaint = link(program.id(), head, sources))
    fail("the graphics driver refused the shaders {}|{}|{}: {}", vertex, fragment, switches, *complaint);
  return program;
}

Program Programs::use(const char* vertex, const char* fragment, const std::string& switches) {
  const std::string key = fmt::format("{}|{}|{}|{}", vertex, fragment, switches, is_flat());
  if (!programs_.contains(key)) programs_.emplace(key, compile(vertex, fragment, switches));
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
