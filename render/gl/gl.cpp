#include "render/gl/gl.h"

#include <array>

#include "core/base/error.h"

namespace fw::gl {

namespace {

constexpr int kLongestSmallSide = 160;

template <typename Pixel>
Raster<Pixel> read_top_first(ivec2 size, GLenum type) {
  Raster<Pixel> image(size);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, type, image.pixels.data());
  for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(image.row(y), image.row(y) + size.x, image.row(size.y - 1 - y));
  return image;
}

}  // namespace

GLuint create(Kind kind) {
  GLuint id = 0;
  switch (kind) {
    case Kind::kTexture: glGenTextures(1, &id); break;
    case Kind::kBuffer: glGenBuffers(1, &id); break;
    case Kind::kVertexArray: glGenVertexArrays(1, &id); break;
    case Kind::kFramebuffer: glGenFramebuffers(1, &id); break;
    case Kind::kProgram: id = glCreateProgram(); break;
  }
  return id;
}

void destroy(Kind kind, GLuint id) {
  switch (kind) {
    case Kind::kTexture: glDeleteTextures(1, &id); break;
    case Kind::kBuffer: glDeleteBuffers(1, &id); break;
    case Kind::kVertexArray: glDeleteVertexArrays(1, &id); break;
    case Kind::kFramebuffer: glDeleteFramebuffers(1, &id); break;
    case Kind::kProgram: glDeleteProgram(id); break;
  }
}

void Texture::upload(ivec3 size, Format format, const void* pixels) {
  bind();
  // A host may have left errors pending, one of each kind, which would be taken for ours.
  constexpr int kKindsOfError = 8;
  for (int i = 0; size != size_ && i < kKindsOfError && glGetError() != GL_NO_ERROR;) ++i;
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  if (target_ == GL_TEXTURE_2D && size == size_ && format.internal == internal_ && pixels != nullptr) {
    glTexSubImage2D(target_, 0, 0, 0, size.x, size.y, format.layout, format.type, pixels);
  } else if (target_ == GL_TEXTURE_2D) {
    glTexImage2D(target_, 0, format.internal, size.x, size.y, 0, format.layout, format.type, pixels);
  } else {
    glTexImage3D(target_, 0, format.internal, size.x, size.y, size.z, 0, format.layout, format.type, pixels);
  }
  internal_ = format.internal;
  if (size == size_) return;
  if (const GLenum error = glGetError(); error == GL_OUT_OF_MEMORY || error == GL_INVALID_VALUE)
    fail("the graphics driver cannot hold a texture of {}x{}x{}", size.x, size.y, size.z);
  size_ = size;
}

void Texture::make_levels(ivec3 size, Format format, int least_side) {
  // Told of the levels first, a driver finds room for them all at once.
  set_sampling(Sampling::kMipmaps);
  upload(size, format, nullptr);
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, last_level(least_side));
  for (int level = 1; level <= last_level(least_side); ++level)
    glTexImage3D(target_, level, format.internal, size.x >> level, size.y >> level, size.z, 0, format.layout,
                 format.type, nullptr);
}

void Texture::upload_layer(size_t layer, int level, Format format, const void* pixels) const {
  bind();
  glTexSubImage3D(target_, level, 0, 0, static_cast<GLint>(layer), size_.x >> level, size_.y >> level, 1, format.layout,
                  format.type, pixels);
}

void Texture::compare_depths() const {
  set_sampling(Sampling::kLinear);
  glTexParameteri(target_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Texture::set_sampling(Sampling sampling, Edge edge) const {
  constexpr std::array kMinify{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST};
  bind();
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, kMinify[static_cast<size_t>(sampling)]);
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, sampling == Sampling::kNearest ? GL_NEAREST : GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(target_, axis, edge == Edge::kRepeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
}

int Texture::last_level(int least_side) const {
  int level = 0;
  while ((std::min(size_.x, size_.y) >> (level + 1)) >= least_side) ++level;
  return level;
}

void Texture::make_mipmaps(int least_side) const {
  bind();
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, last_level(least_side));
  glGenerateMipmap(target_);
}

void Target::resize(ivec2 size) {
  const auto is_small = [](ivec2 sides) { return std::max(sides.x, sides.y) <= kLongestSmallSide; };
  if (is_small(size) != is_small(this->size())) {
    std::swap(framebuffer_, other_framebuffer_);
    textures_.swap(other_textures_);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  if (size != this->size()) {
    std::vector<GLenum> colors;
    for (size_t i = 0; i < formats_.size(); ++i) {
      const bool depth = formats_[i].layout == GL_DEPTH_COMPONENT;
      if (!depth) colors.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(i));
      textures_[i].upload({size, 1}, formats_[i], nullptr);
      // Whole floats cannot be filtered everywhere.
      textures_[i].set_sampling(formats_[i].type == GL_FLOAT ? Sampling::kNearest : Sampling::kLinear);
      glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : colors.back(), GL_TEXTURE_2D,
                             textures_[i].id(), 0);
    }
    glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
    if (colors.empty()) glReadBuffer(GL_NONE);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      fail("the graphics driver cannot draw a picture of {}x{}", size.x, size.y);
    }
  }
  resume();
}

void Target::begin(ivec2 size) {
  resize(size);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::resume() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size().x, size().y);
}

void Target::copy_from(const Target& source, GLbitfield buffer) const {
  resume();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer_.id());
  glBlitFramebuffer(0, 0, source.size().x, source.size().y, 0, 0, size().x, size().y, buffer,
                    source.size() == size() ? GL_NEAREST : GL_LINEAR);
}

Image Target::read() const {
  resume();
  return read_pixels(size());
}

FloatImage Target::read_floats(size_t index) const {
  resume();
  glReadBuffer(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(index));
  FloatImage image = read_top_first<vec4>(size(), GL_FLOAT);
  glReadBuffer(GL_COLOR_ATTACHMENT0);
  return image;
}

void Records::upload_bytes(const void* data, size_t size) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(size), data, GL_STREAM_DRAW);
}

void Records::bind() const {
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  for (GLuint i = 0; i < 4; ++i) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the form of a pointer.
    const auto* offset = reinterpret_cast<const void*>(i * sizeof(vec4));
    glEnableVertexAttribArray(i);
    glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, kBytes, offset);
  }
}

void blend_over() {
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

std::string driver_name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

Image read_pixels(ivec2 size) { return read_top_first<Rgba>(size, GL_UNSIGNED_BYTE); }

}  // namespace fw::gl
