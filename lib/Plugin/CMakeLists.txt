target_sources(ISemPasses PRIVATE
  ErrorBatch.cpp
  Registration.cpp
  Repair.cpp
  Targets.cpp
  Verify.cpp)
