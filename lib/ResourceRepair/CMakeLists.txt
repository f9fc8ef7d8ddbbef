target_sources(ISemPasses PRIVATE
  MergeWeb.cpp
  Merges.cpp
  PushAccess.cpp
  SplitAccess.cpp)
