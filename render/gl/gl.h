// Owners of OpenGL objects. All need the context in which they were made to be current.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define glClearDepth glClearDepthf
#define glDepthRange glDepthRangef
#else
#include <glad/gl.h>
#endif

#include <span>
#include <utility>

#include <string>
#include "core/base/image.h"

namespace fw::gl {

enum class Kind : uint8_t { kTexture, kBuffer, kVertexArray, kFramebuffer, kProgram };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint id);

template <Kind kKind>
class Object {
 public:
  Object() : id_(create(kKind)) {}
  ~Object() { destroy(kKind, id_); }
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  GLuint id() const { return id_; }

 private:
  GLuint id_;
};

struct Format {
  GLint internal;
  GLenum layout;
  GLenum type;
};

inline constexpr Format kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr Format kR8{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
inline constexpr Format kRgba16F{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
/// Light without alpha, in half the bytes of that.
inline constexpr Format kPackedLight{GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV};
inline constexpr Format kR16F{GL_R16F, GL_RED, GL_HALF_FLOAT};
inline constexpr Format kR32F{GL_R32F, GL_RED, GL_FLOAT};
inline constexpr Format kRgba32F{GL_RGBA32F, GL_RGBA, GL_FLOAT};
#ifdef __EMSCRIPTEN__
inline constexpr Format kSummed = kR16F;
#else
/// One number that is blended. Software does that twice as fast in a whole float, and WebGL not at all.
inline constexpr Format kSummed = kR32F;
#endif
inline constexpr Format kDepth{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};

enum class Sampling : uint8_t { kNearest, kLinear, kMipmaps };
enum class Edge : uint8_t { kClamp, kRepeat };

class Texture {
 public:
  explicit Texture(GLenum target = GL_TEXTURE_2D) : target_(target) {}

  /// `size.z` is 1 for a 2D texture; `pixels` may be null.
  void upload(ivec3 size, Format format, const void* pixels);
  void upload(const Image& image) { upload({image.size(), 1}, kRgba8, image.pixels.data()); }
  void upload(const GreyImage& image) { upload({image.size(), 1}, kR8, image.pixels.data()); }
  /// Of an array: room for its mipmaps too.
  void make_levels(ivec3 size, Format format, int least_side);
  /// Into room that either has made.
  void upload_layer(size_t layer, int level, Format format, const void* pixels) const;

  void set_sampling(Sampling sampling, Edge edge = Edge::kClamp) const;
  /// For a depth texture that a shadow sampler reads.
  void compare_depths() const;
  /// The last whose sides are at least that long, or else 0.
  int last_level(int least_side) const;
  void make_mipmaps(int least_side = 1) const;
  void bind() const { glBindTexture(target_, object_.id()); }

  GLuint id() const { return object_.id(); }
  GLenum target() const { return target_; }
  ivec2 size() const { return size_; }

 private:
  Object<Kind::kTexture> object_;
  GLenum target_;
  ivec3 size_{0};
  GLint internal_ = 0;
};

/// A framebuffer with a texture for each format. A depth format must come last.
class Target {
 public:
  explicit Target(std::vector<Format> formats) : formats_(std::move(formats)) {}

  /// Makes it the one drawn to, at that size, and clears it to nothing.
  void begin(ivec2 size);
  /// The same without clearing, for what draws every pixel.
  void resize(ivec2 size);
  /// The same at the size that it has.
  void resume() const;

  /// Copies the first texture of a target, filtered to this size, or the depth of one of this size. It is then the one
  /// drawn to.
  void copy_from(const Target& source, GLbitfield buffer = GL_COLOR_BUFFER_BIT) const;

  /// Replaces the pixels of a texture.
  void fill(const void* pixels, size_t index = 0) { textures_[index].upload({size(), 1}, formats_[index], pixels); }
  const Texture& texture(size_t index = 0) const { return textures_[index]; }
  ivec2 size() const { return textures_[0].size(); }

  /// The first texture, which must hold bytes.
  Image read() const;
  /// The same for one that holds floats.
  FloatImage read_floats(size_t index = 0) const;

 private:
  std::vector<Format> formats_;
  Object<Kind::kFramebuffer> framebuffer_;
  std::vector<Texture> textures_{formats_.size()};
  /// A bake takes a small look at its fire after each frame. Making room anew for both, each time, is slow and leaves
  /// holes in the heap, so a small size and a large one each keep their own.
  Object<Kind::kFramebuffer> other_framebuffer_;
  std::vector<Texture> other_textures_{formats_.size()};
};

/// A buffer of records that are four vec4 attributes each.
class Records {
 public:
  static constexpr size_t kBytes = 4 * sizeof(vec4);

  template <typename Record>
  void upload(const std::vector<Record>& records) {
    static_assert(sizeof(Record) == kBytes);
    upload_bytes(records.data(), records.size() * kBytes);
  }

  /// Feeds attributes 0 to 3, a record to each vertex.
  void bind() const;

 private:
  void upload_bytes(const void* data, size_t size);

  Object<Kind::kVertexArray> layout_;
  Object<Kind::kBuffer> buffer_;
};

/// The one blend state: premultiplied colour over what is there. With an alpha of 0 it adds.
void blend_over();

std::string driver_name();
/// The rows of a framebuffer, top first.
Image read_pixels(ivec2 size);

}  // namespace fw::gl
