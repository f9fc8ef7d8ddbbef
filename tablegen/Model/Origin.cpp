//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where a record was written, and diagnostics that point there.
///
//===----------------------------------------------------------------------===//

#include "Model/Origin.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace llvm::isem;

// The last location is the outermost `defm`, which is the line the user wrote.
Origin::Origin(const Record &Def) : Loc(Def.getLoc().back()) {}

StringRef Origin::getPath() const {
  return SrcMgr.getMemoryBuffer(SrcMgr.FindBufferContainingLoc(Loc))
      ->getBufferIdentifier();
}

StringRef Origin::getFile() const {
  StringRef Path = getPath();
  if (SrcMgr.FindBufferContainingLoc(Loc) == SrcMgr.getMainFileID())
    return sys::path::filename(Path);

  StringRef Shortest = Path;
  for (StringRef Dir : SrcMgr.getIncludeDirs()) {
    StringRef Rest = Path;
    if (Rest.consume_front(Dir.rtrim('/')) && Rest.consume_front("/") &&
        Rest.size() < Shortest.size())
      Shortest = Rest.ltrim('/');
  }
  return sys::path::is_absolute(Shortest) ? sys::path::filename(Shortest)
                                          : Shortest;
}

unsigned Origin::getLine() const { return SrcMgr.FindLineNumber(Loc); }

bool Origin::isIncludedBy(StringRef FileName) const {
  Origin Parent;
  Parent.Loc = SrcMgr.getParentIncludeLoc(SrcMgr.FindBufferContainingLoc(Loc));
  return Parent.Loc.isValid() &&
         (sys::path::filename(Parent.getPath()) == FileName ||
          Parent.isIncludedBy(FileName));
}

void Origin::error(const Twine &Message) const { PrintError(Loc, Message); }
void Origin::warning(const Twine &Message) const { PrintWarning(Loc, Message); }
void Origin::note(const Twine &Message) const { PrintNote(Loc, Message); }
