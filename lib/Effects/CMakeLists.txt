target_sources(ISemPasses PRIVATE
  Annotate.cpp
  Callers.cpp
  Convergence.cpp
  CorrectionKeeper.cpp
  HoistLoads.cpp)
