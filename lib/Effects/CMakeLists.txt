target_sources(ISemPasses PRIVATE
  Annotate.cpp
  HoistLoads.cpp)
