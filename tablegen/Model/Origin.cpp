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
Origin::Origin(const Record &Def) : Origin(Def.getLoc().back()) {}

Origin::Origin(SMLoc Loc) : Loc(Loc) {
  unsigned Buffer = SrcMgr.FindBufferContainingLoc(Loc);
  Path = SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier();
  Line = SrcMgr.FindLineNumber(Loc, Buffer);
}

StringRef Origin::getFile() const {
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

static SMLoc getIncludeLoc(SMLoc Loc) {
  return SrcMgr.getParentIncludeLoc(SrcMgr.FindBufferContainingLoc(Loc));
}

Origin Origin::findEnclosing(const Twine &FileName) const {
  for (SMLoc At = Loc; At.isValid(); At = getIncludeLoc(At))
    if (Origin Place(At); sys::path::filename(Place.Path) == FileName.str())
      return Place;
  return Origin();
}

bool Origin::isIncludedBy(const Origin &File) const {
  for (SMLoc At = getIncludeLoc(Loc); At.isValid(); At = getIncludeLoc(At))
    if (Origin(At).isInFileOf(File))
      return true;
  return false;
}

void Origin::error(const Twine &Message) const { PrintError(Loc, Message); }
void Origin::warning(const Twine &Message) const { PrintWarning(Loc, Message); }
void Origin::note(const Twine &Message) const { PrintNote(Loc, Message); }
