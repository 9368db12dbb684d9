// Owners of OpenGL objects. They live and die on the thread whose context is current.
#pragma once

#include <string_view>

#include "core/geometry.hpp"
#include "core/theme.hpp"

namespace toruslife {

/// Loads OpenGL's functions for the current context. False if it is older than 3.3.
[[nodiscard]] bool load_opengl();

class Texture {
 public:
  enum class Format { Rgba, Grey };

  explicit Texture(Format format);
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  [[nodiscard]] unsigned id() const { return id_; }
  [[nodiscard]] Size size() const { return size_; }

  /// The texels are lost.
  void resize(Size size);
  /// Writes the top left corner from tightly packed rows.
  void write(Size size, const void* texels);
  void build_mipmaps();
  void bind(int unit) const;

 private:
  unsigned id_ = 0;
  Format format_;
  Size size_;
};

/// A fragment shader that is run for each pixel of the viewport.
class ScreenShader {
 public:
  explicit ScreenShader(std::string_view fragment_source);
  ~ScreenShader();
  ScreenShader(const ScreenShader&) = delete;
  ScreenShader& operator=(const ScreenShader&) = delete;

  /// Comes before set() and draw().
  void use() const;
  void set(const char* name, int value) const;
  void set(const char* name, Point value) const;
  void set(const char* name, double value) const;
  void set(const char* name, double x, double y) const;
  void set(const char* name, double x, double y, double z) const;
  void set(const char* name, Colour colour) const;
  void draw() const;

 private:
  unsigned program_ = 0;
  unsigned vertices_ = 0;
};

}  // namespace toruslife
