target_sources(ISemPasses PRIVATE
  Branch.cpp
  Carrier.cpp
  Choices.cpp
  Components.cpp
  GlobalHandles.cpp
  LookupTables.cpp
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
