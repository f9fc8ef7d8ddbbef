target_sources(ISemPasses PRIVATE
  Attributor.cpp
  BodyScanner.cpp
  ByteRanges.cpp
  Digraph.cpp
  Explainer.cpp
  GlobalLowering.cpp
  NeedGraph.cpp
  Needs.cpp
  Operands.cpp
  Pins.cpp
  PointerReads.cpp
  Print.cpp
  RegisterUse.cpp)
