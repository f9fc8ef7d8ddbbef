target_sources(ISemPasses PRIVATE
  Carrier.cpp
  Choices.cpp
  Components.cpp
  GlobalHandles.cpp
  Places.cpp
  Prepare.cpp
  PushAccess.cpp
  Rebuild.cpp
  Repair.cpp
  ResourceRules.cpp
  ResourceWeb.cpp
  Respell.cpp
  SplitAccess.cpp
  StoredHandles.cpp)
