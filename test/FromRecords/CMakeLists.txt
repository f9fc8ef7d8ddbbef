# A lit suite of what -gen-tests writes, for the project's records and the fork's.
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
set(suite "${CMAKE_CURRENT_BINARY_DIR}/Tests")
file(WRITE "${suite}/Fork/lit.local.cfg"
  "config.substitutions.insert(0, ('%isem-opt', '%fork-opt'))\n"
  "config.unsupported = 'slow' not in config.available_features\n")
foreach(target AMDGPU DirectX)
  set(name ${target}GenTests.test)
  file(CREATE_LINK "${PROJECT_BINARY_DIR}/lib/ISem${target}Generated/${name}"
    "${suite}/${name}" SYMBOLIC)
  file(CREATE_LINK "${PROJECT_BINARY_DIR}/test/ForkPlugin${target}Generated/${name}"
    "${suite}/Fork/${name}" SYMBOLIC)
endforeach()

# A generator with five faults, for the two tests named broken-emitter.test. Its
# objects come ahead of the library's, and so replace them.
# After the file come pairs of a right text and a wrong one.
function(break_emitter file)
  set(path "${PROJECT_SOURCE_DIR}/tablegen/${file}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  while(ARGN)
    list(POP_FRONT ARGN right wrong)
    string(REPLACE "${right}" "${wrong}" text "${text}")
  endwhile()
  file(GENERATE OUTPUT "Broken/${file}" CONTENT "${text}")
  target_sources(BrokenGenerator PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/Broken/${file}")
endfunction()

add_executable(BrokenGenerator)
isem_own_target(BrokenGenerator)
target_link_libraries(BrokenGenerator PRIVATE ISemActions)
# In a unity build, the right definitions come along with their neighbours.
target_link_options(BrokenGenerator PRIVATE LINKER:--allow-multiple-definition)
break_emitter(Target/PrintTarget.cpp [[Holds ? ">=" : "<"]] [[Holds ? ">" : "<"]])
break_emitter(Folds/MatchEmitter.cpp [["m_AnyZeroFP()"]] [["m_PosZeroFP()"]]
  [["m_ZeroInt()"]] [["m_NonNegative()"]])
break_emitter(Folds/FoldRuleEmitter.cpp [[emitInt(Mask->Int)]] [[emitInt(Mask->Int / 2)]])
break_emitter(Term/PrintCxx.cpp [[std::optional(Value) :]] [[std::optional(Value + 1) :]])

set(ISEM_TABLEGEN_EXE BrokenGenerator)
isem_add_plugin(BrokenPlugin AMDGPU "${PROJECT_SOURCE_DIR}/defs/AMDGPUSemantics.td")
