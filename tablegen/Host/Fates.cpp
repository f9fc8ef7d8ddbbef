//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads GoneIntrinsic and RenamedIntrinsic, and finds all that depends on a
/// gone one.
///
//===----------------------------------------------------------------------===//

#include "Host/Fates.h"
#include "Support/NameSearch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// Follows the fields of the records down to the intrinsics that they name.
struct Dependencies {
  Dependencies(RecordSet &Records, const StringMap<const Record *> &Successors)
      : Records(Records), Successors(Successors) {}

  RecordSet &Records;
  const StringMap<const Record *> &Successors;
  /// The record that is being followed, and the first to name each intrinsic.
  Origin User;
  DenseMap<const Record *, Origin> FirstUsers;
  DenseMap<const Init *, bool> Seen;

  /// Whether \p Value cannot do without an intrinsic that is gone.
  bool isGone(const Init *Value);
  bool isGone(const Record &Def);
};

} // namespace

bool Dependencies::isGone(const Record &Def) {
  bool Gone = false;
  if (Def.isSubClassOf("Intrinsic")) {
    FirstUsers.try_emplace(&Def, User);
    Gone = isA(&Def, "AbsentIntrinsic") && !Successors.contains(Def.getName());
  } else if (Records.isOwn(Def)) {
    for (const RecordVal &Field : Def.getValues())
      Gone |= isGone(Field.getValue());
  }
  if (Gone)
    Records.Gone.insert(&Def);
  return Gone;
}

bool Dependencies::isGone(const Init *Value) {
  if (auto [Known, IsNew] = Seen.try_emplace(Value); !IsNew)
    return Known->second;
  auto CountGone = [&](ArrayRef<const Init *> Parts) -> size_t {
    return count_if(Parts, [&](const Init *Part) { return isGone(Part); });
  };
  bool Gone = false;
  if (const Record *Def = asRecord(Value)) {
    Gone = isGone(*Def);
  } else if (const auto *Dag = dyn_cast<DagInit>(Value)) {
    Gone = CountGone(Dag->getOperator()) + CountGone(Dag->getArgs());
  } else if (const auto *List = dyn_cast<ListInit>(Value);
             List && !List->empty()) {
    // A list of records only gets shorter. One of statements, such as the rules
    // that come first, may even be left empty.
    const Record *First = asRecord(List->getElement(0));
    Gone = !isA(First, "Statement") &&
           CountGone(List->getElements()) >= (First ? List->size() : 1);
  }
  return Seen[Value] = Gone;
}

/// An intrinsic of the same target that no record names, and whose name is much
/// like \p Name.
static StringRef guessSuccessor(StringRef Name, const Dependencies &Uses) {
  StringRef AfterPrefix = Name.split('_').second.split('_').second;
  std::vector<StringRef> Unnamed;
  for (const Record *Def : Uses.Records.getEvery("Intrinsic"))
    if (!Uses.Records.isOwn(*Def) && !Uses.FirstUsers.contains(Def) &&
        Def->getName().starts_with(Name.drop_back(AfterPrefix.size())))
      Unnamed.push_back(Def->getName());
  return findNearest(Name, Unnamed, AfterPrefix.size() / 2);
}

void isem::askForFate(Finding &Missing, const RecordSet &Records,
                      StringRef Name, StringRef Successor) {
  std::string Place = Records.getRoot().isOfFork()
                          ? Records.getRoot().getPath().str()
                          : "a root file of your own";
  Missing
      .note(formatv("if it was renamed, add this after the include in {}:\n"
                    "def : RenamedIntrinsic<\"{}\", {}>;",
                    Place, Name, Successor.empty() ? "NEW_NAME" : Successor))
      .note(formatv("if it is gone, add this there, which drops all that the "
                    "records say of it:\ndef : GoneIntrinsic<\"{}\">;",
                    Name));
}

DenseMap<const Record *, std::vector<std::string>>
isem::settleFates(RecordSet &Records) {
  std::vector<RecordReader> Fates = Records.read("IntrinsicFate");
  Records.Resolver.settle(Fates, [](RecordReader &Fate) {
    const Record *New =
        Fate.is("RenamedIntrinsic") ? Fate.getRecord("Successor") : nullptr;
    return Statement{Fate.getSymbol("Name"), "fate", Fate.getOrigin(),
                     New ? "the new name " + New->getName().str()
                         : "GoneIntrinsic"};
  });

  DenseMap<const Record *, std::vector<std::string>> FormerNames;
  StringMap<const Record *> Successors;
  StringMap<Layer> Told;
  for (RecordReader &Fate : make_filter_range(
           Fates, [](const RecordReader &Fate) { return Fate.ok(); })) {
    std::string Name = Fate.getSymbol("Name");
    Told[Name] = Fate.getOrigin().getLayer();
    const Record *Old = Records.Keeper.getDef(Name);
    const Record *New =
        Fate.is("RenamedIntrinsic") ? Fate.getRecord("Successor") : nullptr;
    if (!StringRef(Name).starts_with("int_")) {
      Fate.error("'" + Name + "' must be a record's name, as in int_foo");
    } else if (New && Old && !isA(Old, "AbsentIntrinsic")) {
      Fate.error(Name + " still exists, so it has not been renamed");
    } else if (isA(New, "AbsentIntrinsic")) {
      Fate.error("this LLVM has no " + New->getName());
    } else if (New) {
      Successors[Name] = New;
      FormerNames[New].push_back(Name.substr(strlen("int_")));
    }
  }
  if (Records.getEvery("AbsentIntrinsic").empty())
    return FormerNames;

  Dependencies Uses(Records, Successors);
  for (StringRef Class : {"Statement", "Helper"})
    for (const RecordReader &Reader : Records.read(Class)) {
      Uses.User = Reader.getOrigin();
      Uses.isGone(Reader.getDef().getDefInit());
    }
  for (const Record *Def : Records.getEvery("AbsentIntrinsic")) {
    StringRef Name = Def->getName(), Guess = guessSuccessor(Name, Uses);
    // The project knows of a removal upstream, and not of a fork's new name.
    auto Fate = Told.find(Name);
    bool IsSettled =
        Fate != Told.end() && (Fate->second == Layer::Fork || Guess.empty() ||
                               Successors.contains(Name));
    if (!IsSettled && Uses.FirstUsers.contains(Def))
      askForFate(
          Records.Found.error(Uses.FirstUsers[Def], "this LLVM has no " + Name),
          Records, Name, Guess);
  }
  return FormerNames;
}
