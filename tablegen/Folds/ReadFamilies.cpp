//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the families of intrinsics, and checks each member against its family.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Term/TermParser.h"

using namespace llvm;
using namespace llvm::isem;

/// Generated code keeps the places as the bits of a word.
constexpr unsigned LastPlace = 31;

static void checkPlaces(const IntrinsicInfo &Callee, ArrayRef<unsigned> Places,
                        const TypeFacts &Wanted, RecordReader &Reader) {
  for (unsigned Place : Places) {
    const TypeSpec *Spec = Callee.Sig.at(int(Place) + 1);
    if (!Spec || !Wanted.includes(Callee.Sig.getFacts(*Spec)))
      Reader.error(
          "operand " + Twine(Place) + " of " + Callee.Name +
          (Spec ? " may not be " + Wanted.spell() : " does not exist"));
  }
}

static void checkSibling(const Family::Member &Member, RecordReader &Reader) {
  const IntrinsicInfo &Callee = *Member.Callee, &Sibling = *Member.Sibling;
  if (Sibling.IsNew ||
      Sibling.Sig.Results.size() != Callee.Sig.Results.size() ||
      Sibling.Sig.Params.size() + Member.First.size() !=
          Callee.Sig.Params.size())
    Reader.error(Sibling.Name +
                 " is not an intrinsic of LLVM that takes the "
                 "other operands of " +
                 Callee.Name);
  if ((Sibling.isConvergent() && !Callee.isConvergent()) ||
      Sibling.Resolved.hasSideEffects() != Callee.Resolved.hasSideEffects())
    Reader.error(Sibling.Name + " does not have the effects of " + Callee.Name);
}

static Family::Member readMember(const Family &F, const TargetInfo &Target,
                                 RecordReader &Reader) {
  Family::Member Member;
  if (const Record *Op = Reader.getRecord("Op"))
    Member.Callee = Target.findIntrinsic(*Op, Reader);
  for (const Record *Sibling : Reader.getRecords("Sibling"))
    Member.Sibling = Target.findIntrinsic(*Sibling, Reader);
  Member.First = Reader.getInts("Operands", 0, LastPlace);
  Member.Second = Reader.getInts("Second", 0, LastPlace);
  if (!Reader.ok())
    return Member;

  const IntrinsicInfo &Callee = *Member.Callee;
  const Signature &Sig = F.Call.Sig;
  if (Callee.IsNew || Callee.TargetPrefix.empty())
    Reader.error("a family is made of LLVM's own target intrinsics, which " +
                 Callee.Name + " is not");
  if (Member.First.empty() || Member.Second.size() + 1 != Sig.Params.size() ||
      any_of(Member.First, [&](unsigned Place) {
        return Callee.isImmArg(Place) || is_contained(Member.Second, Place);
      })) {
    Reader.error(Callee.Name + " needs places that are not ImmArgs for the "
                               "family's first operand, and one more for any "
                               "second");
    return Member;
  }
  checkPlaces(Callee, Member.First, Sig.getFacts(Sig.Params.front()), Reader);
  checkPlaces(Callee, Member.Second, Sig.getFacts(Sig.Params.back()), Reader);
  if (bool(Member.Sibling) != F.Absent.has_value())
    Reader.error(Callee.Name + " needs a sibling if its family has an absent "
                               "value, and only then");
  else if (Member.Sibling)
    checkSibling(Member, Reader);
  return Member;
}

void isem::readFamilies(RecordSet &Records, TermScope &Scope, FoldModel &M) {
  for (RecordReader &Reader : Records.read("IntrinsicFamily")) {
    Family F;
    F.Call.Name = F.Call.Enumerator = Reader.getIdentifier();
    F.Call.TargetPrefix = M.Target.TargetName;
    F.Call.Where = Reader.getOrigin();
    F.Position = Reader.getDef().getID();
    F.Call.Sig = Scope.Signatures.read(Reader);
    if (!is_contained({1U, 2U}, F.Call.Sig.Params.size())) {
      Reader.error("a family has one operand or two");
      continue;
    }
    for (const Record *Absent : Reader.getRecords("Absent")) {
      F.Absent = parseConstant(Absent->getDefInit(), Reader);
      if (!F.Absent || !F.Absent->isOneValue())
        Reader.error("the absent value must be one constant");
    }
    for (const Record *MemberDef : Reader.getRecords("Members")) {
      RecordReader Part(*MemberDef, Reader);
      F.Members.push_back(readMember(F, M.Target, Part));
    }
    if (F.Members.empty())
      Reader.error("a family needs a member");
    if (Reader.ok())
      Scope.Families[&Reader.getDef()] =
          &M.Families.emplace_back(std::move(F)).Call;
  }
}
