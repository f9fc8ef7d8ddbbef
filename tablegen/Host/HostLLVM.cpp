//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the version of an LLVM from its include folders.
///
//===----------------------------------------------------------------------===//

#include "Host/HostLLVM.h"
#include "Support/RecordSet.h"
#include "Support/TableGenOptions.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned NewestKnownVersion = 22;

/// The first group of \p Pattern on each line of a file that may not exist.
static std::optional<std::vector<std::string>> grep(const Twine &Path,
                                                    StringRef Pattern) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return std::nullopt;
  Regex Wanted(Pattern);
  std::vector<std::string> Found;
  for (line_iterator Line(**File); !Line.is_at_end(); ++Line)
    if (SmallVector<StringRef> Groups; Wanted.match(*Line, &Groups))
      Found.push_back(Groups[1].str());
  return Found;
}

static unsigned findVersion() {
  // A source tree has no llvm-config.h until it is configured.
  for (StringRef Dir : getListOption("I"))
    for (StringRef File : {"/llvm/Config/llvm-config.h",
                           "/../../cmake/Modules/LLVMVersion.cmake"})
      if (auto Found = grep(Dir + File, "LLVM_VERSION_MAJOR +([0-9]{1,3})");
          Found && !Found->empty())
        return std::stoi(Found->front());
  return LLVM_VERSION_MAJOR;
}

unsigned isem::getHostVersion() {
  static const unsigned Version = findVersion();
  return Version;
}

bool isem::isHostNewerThanRecords() {
  return getHostVersion() > NewestKnownVersion;
}

bool isem::hostHasClass(StringRef Name) {
  return is_contained(getListOption("D"), ("LLVM_HAS_CLASS_" + Name).str());
}

bool isem::isInTree() {
  return is_contained(getListOption("D"), "ISEM_IN_TREE");
}

bool isem::treeHasTables() {
  return is_contained(getListOption("D"), "ISEM_TREE_HAS_TABLES");
}

StringRef isem::getOverloadIndexField(const Record &Type) {
  if (!isA(&Type, "LLVMMatchType") && !isA(&Type, "LLVMDependentType"))
    return "";
  return Type.getValue("OverloadIndex") ? "OverloadIndex" : "Number";
}

StringRef isem::getArchEnumerator(StringRef Architecture) {
  return Architecture == "amdgcn" && getHostVersion() >= 23 ? "amdgpu"
                                                            : Architecture;
}

void isem::defineHostMacros() {
  if (isHostNewerThanRecords())
    WithColor::warning() << "LLVM " << getHostVersion()
                         << " is newer than the records, which were checked "
                            "against "
                         << NewestKnownVersion << '\n';

  cl::list<std::string> &Macros = getListOption("D");
  for (unsigned Version = 1; Version <= getHostVersion(); ++Version)
    Macros.push_back(formatv("LLVM_{}_OR_LATER", Version));

  // TableGen has no way to ask whether a class exists.
  for (StringRef Dir : getListOption("I"))
    if (auto Classes =
            grep(Dir + "/llvm/IR/Intrinsics.td", "^ *class +([A-Za-z0-9_]+)")) {
      for (const std::string &Class : *Classes)
        Macros.push_back("LLVM_HAS_CLASS_" + Class);
      break;
    }
}

FindingList isem::checkHostMacros(const RecordSet &Records) {
  FindingList Found;
  Regex Test("^[ \t]*#ifn?def[ \t]+(LLVM_?([0-9]|HAS_)[A-Za-z0-9_]*)");
  Regex Known("^LLVM_([1-9][0-9]*_OR_LATER|HAS_CLASS_.+)$");
  for (unsigned Buffer = 1; Buffer <= SrcMgr.getNumBuffers(); ++Buffer) {
    // SrcMgr may hold a copy of the root file that was never parsed.
    if (Buffer != SrcMgr.getMainFileID() &&
        !SrcMgr.getParentIncludeLoc(Buffer).isValid())
      continue;
    for (line_iterator Line(*SrcMgr.getMemoryBuffer(Buffer)); !Line.is_at_end();
         ++Line)
      if (SmallVector<StringRef> Groups;
          Line->ltrim().starts_with("#if") && Test.match(*Line, &Groups) &&
          !Known.match(Groups[1]) &&
          !is_contained(getListOption("D"), Groups[1]))
        Found.error(Records.locate(SMLoc::getFromPointer(Groups[1].begin())),
                    "isem-tblgen never defines " + Groups[1] +
                        "; a version is tested as in LLVM_22_OR_LATER, and a "
                        "macro of your own must start otherwise");
  }
  return Found;
}

ArrayRef<MemoryLocationName> isem::getMemoryLocations() {
  static constexpr MemoryLocationName Locations[] = {
      {IRMemLocation::ArgMem, "ArgMem", "argmem"},
      {IRMemLocation::InaccessibleMem, "InaccessibleMem", "inaccessiblemem"},
      {IRMemLocation::ErrnoMem, "ErrnoMem", "errnomem"},
#if LLVM_VERSION_MAJOR >= 22
      {IRMemLocation::TargetMem0, "TargetMem0", "target_mem0"},
      {IRMemLocation::TargetMem1, "TargetMem1", "target_mem1"},
#endif
  };
  return Locations;
}
