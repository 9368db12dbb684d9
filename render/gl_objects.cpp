#include "render/gl_objects.hpp"

#include <GL/glew.h>

#include <array>
#include <string>

#include "core/assets.hpp"
#include "core/error.hpp"

namespace toruslife {
namespace {

void attach(GLuint program, GLenum stage, std::string_view source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.data();
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 2048> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives on with the program.
  if (!compiled) throw Error(std::string("the OpenGL driver refused a shader: ") + log.data());
}

GLenum channels_of(Texture::Format format) {
  return format == Texture::Format::Rgba ? GL_RGBA : GL_RED;
}

}  // namespace

bool load_opengl() {
  glewExperimental = GL_TRUE;
  // On Wayland and EGL this reports that there is no GLX display, yet it loads the functions.
  glewInit();
  return GLEW_VERSION_3_3;
}

Texture::Texture(Format format) : format_(format) {
  glGenTextures(1, &id_);
  bind(0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  resize({1, 1});
}

Texture::~Texture() {
  glDeleteTextures(1, &id_);
}

void Texture::resize(Size size) {
  size_ = size;
  bind(0);
  glTexImage2D(GL_TEXTURE_2D, 0, format_ == Format::Rgba ? GL_RGBA8 : GL_R8, size.width,
               size.height, 0, channels_of(format_), GL_UNSIGNED_BYTE, nullptr);
}

void Texture::write(Size size, const void* texels) {
  bind(0);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, channels_of(format_),
                  GL_UNSIGNED_BYTE, texels);
}

void Texture::build_mipmaps() {
  bind(0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
  glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, id_);
}

ScreenShader::ScreenShader(std::string_view fragment_source) : program_(glCreateProgram()) {
  attach(program_, GL_VERTEX_SHADER, asset("shaders/screen.vert"));
  attach(program_, GL_FRAGMENT_SHADER, fragment_source);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (!linked) throw Error("the OpenGL driver could not link a shader");
  glGenVertexArrays(1, &vertices_);
}

ScreenShader::~ScreenShader() {
  glDeleteVertexArrays(1, &vertices_);
  glDeleteProgram(program_);
}

void ScreenShader::use() const {
  glUseProgram(program_);
}

void ScreenShader::set(const char* name, int value) const {
  glUniform1i(glGetUniformLocation(program_, name), value);
}

void ScreenShader::set(const char* name, Point value) const {
  glUniform2i(glGetUniformLocation(program_, name), value.x, value.y);
}

void ScreenShader::set(const char* name, double value) const {
  glUniform1f(glGetUniformLocation(program_, name), value);
}

void ScreenShader::set(const char* name, double x, double y) const {
  glUniform2f(glGetUniformLocation(program_, name), x, y);
}

void ScreenShader::set(const char* name, double x, double y, double z) const {
  glUniform3f(glGetUniformLocation(program_, name), x, y, z);
}

void ScreenShader::set(const char* name, Colour colour) const {
  set(name, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0);
}

void ScreenShader::draw() const {
  glBindVertexArray(vertices_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace toruslife
