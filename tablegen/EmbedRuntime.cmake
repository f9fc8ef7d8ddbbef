# Gives <target> the headers of <lib>/Runtime, both to include and as text to
# print. This project's build and that of an LLVM tree both use it.
function(isem_embed_runtime target lib)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${lib}/Runtime" "${lib}/Runtime/*.h")
  set(rows)
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
      "${lib}/Runtime/${name}")
    file(READ "${lib}/Runtime/${name}" text)
    string(APPEND rows "{\"Runtime/${name}\", R\"header(${text})header\"},\n")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/Embedded")
  file(CONFIGURE OUTPUT "${folder}/RuntimeHeaders.inc" CONTENT "@rows@" @ONLY)
  target_include_directories(${target} PUBLIC "${lib}" "${folder}")
endfunction()
