//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Indexes the records by class, and their files by layer.
///
//===----------------------------------------------------------------------===//

#include "Support/RecordSet.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

static StringRef getPath(unsigned Buffer) {
  return SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier();
}

/// \p Buffer, and then each that includes the one before.
static SmallVector<unsigned> getIncluders(unsigned Buffer) {
  SmallVector<unsigned> Chain = {Buffer};
  while (SrcMgr.getParentIncludeLoc(Chain.back()).isValid())
    Chain.push_back(SrcMgr.FindBufferContainingLoc(
        SrcMgr.getParentIncludeLoc(Chain.back())));
  return Chain;
}

/// The nearest file of this name that holds \p Def or includes it, or zero. A
/// fork's file further out may have the same name.
static unsigned findEnclosing(const Record &Def, const Twine &FileName) {
  for (unsigned Buffer :
       getIncluders(SrcMgr.FindBufferContainingLoc(Def.getLoc().back())))
    if (sys::path::filename(getPath(Buffer)) == FileName.str())
      return Buffer;
  return 0;
}

static StringRef getIncludeName(unsigned Buffer) {
  StringRef Path = getPath(Buffer), Shortest = Path;
  for (StringRef Dir : SrcMgr.getIncludeDirs()) {
    StringRef Rest = Path;
    if (Rest.consume_front(Dir.rtrim('/')) && Rest.consume_front("/") &&
        Rest.size() < Shortest.size())
      Shortest = Rest.ltrim('/');
  }
  return Buffer == SrcMgr.getMainFileID() || sys::path::is_absolute(Shortest)
             ? sys::path::filename(Shortest)
             : Shortest;
}

static void
index(const Record &Def, const Record &Below,
      DenseMap<const Record *, std::vector<const Record *>> &ByClass) {
  for (const auto &[Class, Range] : Below.getDirectSuperClasses()) {
    ByClass[Class].push_back(&Def);
    index(Def, *Class, ByClass);
  }
}

RecordSet::RecordSet(const RecordKeeper &Keeper, FindingList &Found)
    : Keeper(Keeper), Found(Found), Resolver(Found) {
  // One scan, where getAllDerivedDefinitions would make one for each class.
  for (const auto &[Name, Def] : Keeper.getDefs())
    index(*Def, *Def, ByClass);

  if (const Record *First = Keeper.getClass("Statement")) {
    FirstOwnID = First->getID();
    Schema = findEnclosing(*First, "Schema.td");
  }
  unsigned Root = 0;
  for (const Record *Target : getEvery("Target").take_front())
    Root = findEnclosing(*Target, Target->getName() + "Semantics.td");
  for (unsigned Buffer = 1; Buffer <= SrcMgr.getNumBuffers(); ++Buffer) {
    Origin &File = Files.emplace_back(getPath(Buffer), 0);
    File.File = getIncludeName(Buffer);
    SmallVector<unsigned> Chain = getIncluders(Buffer);
    if (!is_contained(Chain, Root) && !is_contained(Chain, Schema))
      File.In = Layer::Fork;
  }

  for (RecordReader &Reader : read("Without"))
    Withdrawn.insert_range(Reader.getRecords("Records"));
}

ArrayRef<const Record *> RecordSet::getEvery(StringRef Class) const {
  auto Defs = ByClass.find(Keeper.getClass(Class));
  return Defs == ByClass.end() ? ArrayRef<const Record *>()
                               : ArrayRef(Defs->second);
}

std::vector<RecordReader> RecordSet::read(StringRef Class) {
  std::vector<const Record *> Defs = getEvery(Class);
  sort(Defs, LessRecordByID());
  std::vector<RecordReader> Readers;
  for (const Record *Def : Defs)
    if (isOwn(*Def) && !Withdrawn.contains(Def) && !Gone.contains(Def))
      Readers.emplace_back(*Def, *this);
  return Readers;
}

std::optional<RecordReader> RecordSet::readOnly(StringRef Class,
                                                StringRef Target, bool IsNeed) {
  std::vector<RecordReader> Readers = read(Class);
  Resolver.settle(Readers, [&](const RecordReader &Reader) {
    return Statement{Target.str(),
                     Class.str(),
                     Reader.getOrigin(),
                     "",
                     Strength::Plain,
                     IsNeed,
                     IsNeed ? "; withdraw one with Without" : ""};
  });
  return Readers.empty() ? std::nullopt : std::optional(Readers.front());
}

bool RecordSet::isInSchema(const Origin &Where) const {
  return is_contained(
      getIncluders(SrcMgr.FindBufferContainingLoc(Where.getLoc())), Schema);
}

bool RecordSet::isShipped(const Origin &Where) const {
  using sys::path::parent_path;
  return !Where.isOfFork() && Schema &&
         Where.getPath().starts_with(parent_path(parent_path(getPath(Schema))));
}

Origin RecordSet::getRoot() const {
  return locate(SMLoc::getFromPointer(
      SrcMgr.getMemoryBuffer(SrcMgr.getMainFileID())->getBufferStart()));
}

Origin RecordSet::locate(SMLoc Loc) const {
  unsigned Buffer = SrcMgr.FindBufferContainingLoc(Loc);
  Origin Where = Files[Buffer - 1];
  Where.Loc = Loc;
  Where.Line = SrcMgr.FindLineNumber(Loc, Buffer);
  return Where;
}
