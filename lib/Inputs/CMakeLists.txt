target_sources(ISemPasses PRIVATE
  Attributor.cpp
  BodyScanner.cpp
  ByteRanges.cpp
  Digraph.cpp
  Explainer.cpp
  NeedGraph.cpp
  Needs.cpp
  Operands.cpp
  OverlookedCallees.cpp
  PointerReads.cpp
  Print.cpp
  RegisterUse.cpp)
