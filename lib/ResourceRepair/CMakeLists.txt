target_sources(ISemPasses PRIVATE
  MergeWeb.cpp
  Merges.cpp
  PushAccess.cpp
  Repair.cpp
  SplitAccess.cpp)
