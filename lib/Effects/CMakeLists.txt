target_sources(ISemPasses PRIVATE
  Annotate.cpp
  Callers.cpp
  Convergence.cpp
  HoistLoads.cpp)
