target_sources(ISemPasses PRIVATE
  Fold.cpp
  RunFolds.cpp)
