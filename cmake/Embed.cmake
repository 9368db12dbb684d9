# toruslife_embed(TARGET FUNCTION name [BASE dir FILES path...] [NAMED name path ...])
#
# Adds to TARGET a definition of `std::span<const EmbeddedFile> toruslife::FUNCTION()`, which the
# caller declares. FILES are named by their path below BASE. See core/assets.hpp.
function(toruslife_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;BASE" "FILES;NAMED")
  set(pairs ${arg_NAMED})
  foreach(path IN LISTS arg_FILES)
    file(RELATIVE_PATH name "${arg_BASE}" "${path}")
    list(APPEND pairs "${name}" "${path}")
  endforeach()

  set(index 0)
  while(pairs)
    list(POP_FRONT pairs name path)
    # Compiler caches do not see through #embed, so the source must change whenever the file does.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(SHA1 "${path}" digest)
    string(APPEND blobs "static_assert(true, \"${digest}\");\n"
           "static const unsigned char file_${index}[] = {\n#embed \"${path}\" suffix(,)\n0};\n")
    string(APPEND rows "      {\"${name}\", content(file_${index})},\n")
    math(EXPR index "${index} + 1")
  endwhile()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "core/assets.hpp"
@blobs@
static std::string_view content(std::span<const unsigned char> file) {
  return {reinterpret_cast<const char*>(file.data()), file.size() - 1};
}
namespace toruslife {
std::span<const EmbeddedFile> @arg_FUNCTION@() {
  static const EmbeddedFile files[] = {
@rows@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE "${source}")
endfunction()
